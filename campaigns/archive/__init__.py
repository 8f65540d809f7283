"""A whole campaign as one file: exporting it, checking it and importing it."""
