"""Checks that many creatures make at once: as a group, in secret, or against one another."""
