"""Reading, searching and downloading the log."""
