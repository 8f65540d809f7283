"""A backup of the whole site: its format, saving it and restoring it."""
