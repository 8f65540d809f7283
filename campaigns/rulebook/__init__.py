"""The rules to look up, with each ruling and the campaign's house rules."""
