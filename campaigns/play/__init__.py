"""Playing: performing an action, its forms, and the table page."""
