"""Helpers for the rules of every topic and game. None of them declares an action."""
