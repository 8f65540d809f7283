"""A campaign's sheets: entering, notes, printing, files and moving."""
