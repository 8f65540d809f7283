"""Damage, healing and conditions."""
