"""What the games say, in plain Python with no Django, no clock and no randomness of its own."""
