"""The game's printed tables: races, occupations, skills, difficulties and equipment."""
