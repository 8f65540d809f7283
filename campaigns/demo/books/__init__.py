"""A small book for each sample campaign, with its map."""
