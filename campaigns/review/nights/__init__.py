"""Game nights and their recaps."""
