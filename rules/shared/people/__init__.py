"""The GM's people, and companions that players are given to run."""
