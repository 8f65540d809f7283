"""How a file sets its secret part apart: below a marked line, or in comments, which Obsidian hides."""

import re

from campaigns.book.folder.prose import Prose

HEADING = "# For GMs only %%secret%%"
# It counts even in code, or a code block left open would make the secret part open text.
MARK = re.compile(r"%%\s*secret\s*%%", re.IGNORECASE)
COMMENT = re.compile(r"%%(.*?)(?:%%|\Z)|<!--(.*?)(?:-->|\Z)", re.DOTALL)
OPENER = re.compile(r"%(?=%)|<(?=!--)")
ESCAPED_OPENER = re.compile(r"%\\(?=%)|<\\(?=!--)")


def join_parts(text: str, secret: str) -> str:
    """What would read as a comment is ordinary text on the site, so it is escaped."""
    text = Prose(text).replace(OPENER, lambda found: found[0] + "\\")
    return f"{text}\n\n{HEADING}\n\n{secret}" if secret else text


def is_marked(body: str) -> bool:
    return bool(MARK.search(body))


def split_parts(body: str) -> tuple[str, str]:
    """The open text and the secret part. Whatever else is on the marked line is secret."""
    text, below = body, ""
    if mark := MARK.search(body):
        line = body.rfind("\n", 0, mark.start()) + 1
        text, below = body[:line], body[line:].removeprefix(HEADING)
    comments: list[str] = []

    def take_out(comment: re.Match[str]) -> str:
        comments.append(comment[1] or comment[2] or "")
        return ""

    # Twice, since a stray backtick in one comment can make a later one look like code.
    for _ in range(2):
        text = Prose(text).replace(COMMENT, take_out, OPENER)
    text = Prose(text).replace(ESCAPED_OPENER, lambda found: found[0][0])
    return text, paragraphs(*comments, below)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(text.strip() for text in texts if text.strip())
