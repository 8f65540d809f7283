"""Damage, healing, effects and the clock."""
