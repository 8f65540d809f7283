"""Posting a campaign's public entries to a Discord channel."""
