"""The built-in creatures, the reader of 3.5 stat blocks, and special attacks."""
