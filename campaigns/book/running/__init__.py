"""Running an adventure from its page: buttons in the text, random tables, and quests."""
