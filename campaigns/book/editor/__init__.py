"""Writing in a browser: the form, merging two people's changes, and the bin."""
