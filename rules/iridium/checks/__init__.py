"""Percentile rolls: checks, tasks and racial traits, and what attacks and spells build on."""
