"""Pictures in the book's pages, and portraits on sheets."""
