"""One search over the book, the sheets, the rules and the log."""
