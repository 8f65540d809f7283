"""Encounters that a GM prepares ahead, and starts in one step."""
