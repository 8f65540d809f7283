"""Harm to many at once, each with a save: traps and falls, and the rule for spells and breath."""
