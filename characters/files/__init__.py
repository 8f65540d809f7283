"""Reading and writing the files that people take between sites."""
