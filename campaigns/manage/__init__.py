"""Starting, listing, renaming, archiving and erasing campaigns."""
