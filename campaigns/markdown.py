"""Users' text, put safely into Markdown."""

import re

# Whatever means something to CommonMark, its common extensions, or Discord.
MARKDOWN = re.compile(r"[\\`*_~|\[\]<>#&@$]|(?<=\w):(?=\S)|:(?=\w+:)|^[-+=]|(?<=\d)[.)](?=\s)")


def escape_markdown(text: str) -> str:
    """One line that Markdown shows exactly as it is written."""
    return MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))
