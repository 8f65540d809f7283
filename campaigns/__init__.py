"""Campaigns: their members, their log, and the pages and API of play."""
