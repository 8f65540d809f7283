"""Gold, carried items and the shop."""
