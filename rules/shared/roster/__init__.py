"""Characters joining, leaving, and being described or edited."""
