"""Sheets: their rows, who sees what of them, presenting them, their files, and the bestiary."""
