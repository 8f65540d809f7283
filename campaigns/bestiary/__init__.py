"""The pages and API of a GM's creatures."""
