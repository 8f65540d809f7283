"""What a fight leaves to be shared out: experience, deeds and loot."""
