"""A page's versions, and what each one changed."""
