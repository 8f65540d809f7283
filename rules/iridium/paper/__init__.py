"""A character typed in from paper, or read through the API."""
