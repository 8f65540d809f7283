"""Numbers and users' text, put safely into words."""

import re

# Whatever means something to CommonMark, its common extensions, or Discord.
MARKDOWN = re.compile(r"[\\`*_~|\[\]<>#&@$]|(?<=\w):(?=\S)|:(?=\w+:)|^[-+=]|(?<=\d)[.)](?=\s)")


def percent(chance: float) -> str:
    """A whole percentage that never rounds a possibility into a certainty."""
    if 0 < chance < 0.01:
        return "under 1%"
    if 0.99 < chance < 1:
        return "over 99%"
    return f"{chance:.0%}"


def escape_markdown(text: str) -> str:
    """One line that Markdown shows exactly as it is written."""
    return MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))
