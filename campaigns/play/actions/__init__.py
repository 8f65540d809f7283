"""The views and API that take an action."""
