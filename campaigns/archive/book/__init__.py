"""The book's part of a campaign archive."""
