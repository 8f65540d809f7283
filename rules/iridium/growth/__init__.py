"""Experience, advancements and new skills."""
