"""Ability damage, negative levels and confusion: the conditions that take more than a name."""
