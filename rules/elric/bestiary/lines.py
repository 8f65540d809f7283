"""A printed stat block, cut into its labelled lines."""

import re
import unicodedata
from typing import NamedTuple

from rules.core.numbers import plain_digits
from rules.core.values import UNPRINTABLE, name_key, snake
from rules.elric.creature_traits import CreatureType, Size
from rules.errors import Refusal
from rules.shared.support.wording import listed

LONGEST = 20_000
LONGEST_LINE = 1500
NEEDED = ("Hit Dice", "Armor Class", "Saves", "Abilities")
# These fit on one line, so what follows the last of them is the creature's description.
SHORT = ("Challenge Rating", "Treasure", "Alignment", "Advancement", "Level Adjustment")
LABELS = (
    *NEEDED,
    *SHORT,
    *("Size/Type", "Initiative", "Speed", "Base Attack/Grapple", "Full Attack", "Attack", "Space/Reach"),
    *("Special Attacks", "Special Qualities", "Skills", "Feats", "Environment", "Organization"),
)
SPELLINGS = {snake(label): label for label in LABELS} | {
    "ac": "Armor Class",
    "armour_class": "Armor Class",
    "attacks": "Attack",
    "special_attack": "Special Attacks",
    "base_atk_grapple": "Base Attack/Grapple",
    "cr": "Challenge Rating",
}
ANY_LABEL = "|".join(name.replace("_", r"[\s/]{1,4}") for name in SPELLINGS)
# Copied from a table, a label may have a tab in place of its colon.
LABEL = re.compile(rf"(?aim)\b({ANY_LABEL}) ?:|^({ANY_LABEL}) ?\t")
SIZE_AND_TYPE = re.compile(
    rf"(?ai)\b(?P<size>{'|'.join(Size)})(?:-size)?\s+"
    rf"(?P<type>{'|'.join(CreatureType).replace('_', '[ ]')})\b(?:\s*\((?P<subtypes>[^()]*)\))?"
)
# A PDF that uses the Symbol font gives U+F0B4 or U+F0D7 for a multiplication sign.
TIMES = dict.fromkeys("×\uf0b4\uf0d7", "x")
SIGNS = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-") | TIMES | {"⁄": "/", "’": "'", "\f": "\n", "*": None})
KEEPS_ITS_HYPHEN = r"(?<!flat)(?<!\blow)(?<!spell)(?<!\ball)(?<!half)(?<!mind)"


class Lines(NamedTuple):
    labelled: dict[str, str]  # by one of `LABELS`, or "Name"
    prose: list[str]  # whatever stood before and after them


def plain(text: str) -> str:
    """With plain signs and spaces, and without the breaks that a narrow column makes inside words."""
    text = unicodedata.normalize("NFKC", text).translate(SIGNS)
    text = re.sub("\u00ad\\s*", "", text)
    lines = [
        "\t".join(" ".join(plain_digits(UNPRINTABLE.sub(" ", cell)).split()) for cell in line.split("\t"))
        for line in text.splitlines()
    ]
    text = "\n".join(line.lstrip("\t") for line in lines)
    text = re.sub(rf"(?i:(?<=[a-z]){KEEPS_ITS_HYPHEN})-\n(?=[a-z])", "", text)
    return re.sub(r"(?<=\w[-/])\n(?=[a-z\d+])", "", text)


def one_line(text: str) -> str:
    return " ".join(text.split())


def split_outside_brackets(text: str, separator: str) -> list[str]:
    parts, depth, start = [], 0, 0
    for found in re.finditer(rf"[()]|{separator}", text):
        if found[0] in ("(", ")"):
            depth = max(0, depth + (1 if found[0] == "(" else -1))
        elif not depth:
            parts.append(text[start : found.start()])
            start = found.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip(" -.")]


def cut_into_lines(pasted: str) -> Lines:
    if len(pasted) > LONGEST:
        raise Refusal(f"This is over {LONGEST:,} characters long. Paste one creature's stat block.", "text")
    text, others = _one_column(plain(pasted))
    labels = _labels(text)
    missing = [label for label in NEEDED if label not in labels]
    if missing:
        raise Refusal(
            f"This has no line for {listed(missing)}. Paste the whole stat block, with labels as the "
            "System Reference Document prints them, such as “Hit Dice: 4d8+11 (29 hp)”.",
            "text",
        )
    starts = [found.start() for found in labels.values()]
    labelled = {
        label: text[found.end() : end].strip()
        for (label, found), end in zip(labels.items(), [*starts[1:], None], strict=True)
    }
    last = next(reversed(labelled))
    labelled[last], *after = re.split("\n" if last in SHORT else r"\n\s*\n", labelled[last], maxsplit=1)
    heading, before = _heading(text[: starts[0]])
    lines = heading | {label: one_line(value) for label, value in labelled.items()}
    _check(lines)
    return Lines(lines, [*others, *before, *_paragraphs("".join(after))])


def _one_column(text: str) -> tuple[str, list[str]]:
    """Of a table of several creatures, the one that the first line names, or else the first.

    A browser can't copy a single column. A ragged table is left as it is, to be refused.
    """
    rows = [line.split("\t") for line in text.strip().splitlines()]
    labelled = [at for at, cells in enumerate(rows) if len(cells) > 1 and LABEL.match(f"{cells[0]}\t")]
    if not labelled:
        return text, []
    first, end = labelled[0], labelled[-1] + 1
    columns = len(rows[first]) - 1
    if columns < 2 or any(len(cells) != columns + 1 for cells in rows[first:end]):
        return text, []
    headings = [cells for cells in rows[:first] if len(cells) == columns]
    if not headings:
        return text, []
    names = headings[0]
    chosen = next((at for at, name in enumerate(names) if name_key(name) == name_key(rows[0][0])), 0)
    lines = [
        *(cells[chosen] for cells in headings),
        *(f"{cells[0]}\t{cells[chosen + 1]}" for cells in rows[first:end]),
        *("\t".join(cells) for cells in rows[end:]),
    ]
    above = [cells[0] for cells in rows[:first] if len(cells) != columns and cells != [names[chosen]]]
    unread = "; ".join(name for at, name in enumerate(names) if at != chosen)
    note = f"Other columns: {unread}. To read one of those, put its name alone on the first line."
    return "\n".join([*above, *lines]), [note]


def _labels(text: str) -> dict[str, re.Match[str]]:
    """A label that comes again, as Skills does in a description, ends the stat block."""
    labels: dict[str, re.Match[str]] = {}
    for found in LABEL.finditer(text):
        label = SPELLINGS[snake(found[1] or found[2])]
        if label == "Hit Dice" and label in labels:
            raise Refusal("This holds more than one stat block. Paste one at a time.", "text")
        if label not in labels and "Level Adjustment" not in labels:
            labels[label] = found
    return labels


def _heading(text: str) -> tuple[dict[str, str], list[str]]:
    """The name stands last, or just above the size and type."""
    heading, rest = {}, ""
    if kinds := list(SIZE_AND_TYPE.finditer(text)):
        heading["Size/Type"] = one_line(kinds[-1][0])
        text, rest = text[: kinds[-1].start()], one_line(text[kinds[-1].end() :])
    lines = [one_line(line) for line in text.splitlines() if line.strip()]
    if lines:
        name = lines.pop()
        heading["Name"] = name.title() if name.isupper() else name
    return heading, [line for line in (*lines, rest) if line]


def _paragraphs(text: str) -> list[str]:
    """A new one begins after an empty line, or with a heading such as "Poison (Ex):"."""
    parts = re.split(r"\n\s*\n|\n(?=[A-Z][\w' -]{2,30}(?: \((?:Ex|Su|Sp)\))? ?:)", text)
    return [one_line(part) for part in parts if part.strip()]


def _check(lines: dict[str, str]) -> None:
    if len(re.findall(r"(?i)\d ?hp\b", lines["Hit Dice"])) > 1:
        raise Refusal("This table has several creatures side by side. Paste one column of it.", "text")
    for label, value in lines.items():
        if len(value) > LONGEST_LINE:
            raise Refusal(f"The {label} line is over {LONGEST_LINE:,} characters long.", "text")
