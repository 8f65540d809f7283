"""The book as a folder of Markdown and pictures that Obsidian opens, out and in."""
