"""A sheet's past, and its alignment over time."""
