"""Users: signing up and in, API tokens, and what a host may do."""
