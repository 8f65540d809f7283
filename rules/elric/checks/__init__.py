"""The d20 roll, its terms, and checks, saves and initiative."""
