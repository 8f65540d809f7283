"""Statistics of the dice that were rolled, and whether they look fair."""
