"""Sheets typed in from paper, and shown by the API in the same shape."""
