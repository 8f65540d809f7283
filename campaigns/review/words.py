"""Numbers, changes and users' text, put safely into words."""

import re
from collections.abc import Iterator

from campaigns.log.body import Body
from rules.core.changes import TABLE

UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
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


def change_lines(body: Body) -> Iterator[tuple[str, str]]:
    """Whose each change is, and the change in words, with a name in place of each id that has one."""
    names = {named.id: named.name for named in (*body.characters, body.who) if named}
    for change in body.changes:
        whose = "The table" if change.subject == TABLE else names.get(change.subject, "A sheet")
        yield whose, UUID.sub(lambda id: names.get(id[0], f"#{id[0][:4]}"), change.words)
