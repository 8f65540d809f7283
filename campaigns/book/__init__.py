"""The campaign's book: pages, their links and versions, and pictures."""
