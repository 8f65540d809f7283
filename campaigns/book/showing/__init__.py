"""Showing a page or a picture on the players' screens."""
