"""A page's Markdown: what it holds, and its HTML."""
