"""The table page, its panes, and the same for the API."""
