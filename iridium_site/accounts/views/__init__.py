"""The pages of an account, and those of the host."""
