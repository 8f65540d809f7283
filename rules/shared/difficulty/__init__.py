"""How hard a fight would be for the party, found by playing it."""
