"""The book as one member reads it: its contents, a page's text, and who else reads that."""
