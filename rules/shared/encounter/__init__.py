"""The encounter tracker: combatants, the turn order and rounds."""
