"""Undo and reveal. `actions` declares them, and `rewind` works out what an undo takes with it."""
