"""What a page of the book can run: its dice, its marks, its random tables and a quest's reward."""
