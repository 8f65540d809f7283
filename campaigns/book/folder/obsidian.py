"""Turning Obsidian's links, embeds and callouts into the book's Markdown."""

import re
from pathlib import PurePosixPath
from urllib.parse import unquote
from uuid import UUID

from campaigns.book.folder.properties import Stated
from campaigns.book.folder.prose import Prose
from campaigns.book.folder.vault import Found, Vault, without_suffix
from campaigns.book.markup.parsing import WIKI_LINK, link_label

ADDRESS = r"(?:<[^<>\n]{1,1000}>|(?:[^\s()<>]|\([^\s()]{0,100}\)){1,2000}+)"
LINK = re.compile(
    rf"(?P<bang>!?)(?:{WIKI_LINK.pattern}"
    rf"|\[(?P<text>(?:[^\[\]\n\\]|\\.){{0,1000}}+)\]"
    rf"\( *(?P<address>{ADDRESS})(?P<tip> +\"[^\"\n]{{0,200}}\")? *\))"
    rf"|^(?P<reference> {{0,3}}\[[^\[\]^\n]{{1,200}}\]: *)(?P<defined>{ADDRESS})",
    re.MULTILINE,
)
# With a scheme, or within the same page.
ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|//|#", re.IGNORECASE)
# Obsidian's “|300” or “|300x200”.
SIZE = re.compile(r"(^|\\?\|) *\d+(x\d+)? *$")
FILE_SUFFIX = re.compile(r"\.[a-z][a-z0-9]{1,5}$", re.IGNORECASE)
CALLOUT = re.compile(r"^((?: {0,3}>){1,10} ?)\[!([\w-]{1,40})(?:\|[^\]\n]{0,40})?\][+-]?(.*)", re.MULTILINE)


class Converter:
    """For one note. It gathers where the note's links lead, and what they name that can't be brought in."""

    def __init__(self, vault: Vault, source: PurePosixPath, stated: Stated) -> None:
        self._vault = vault
        self._source = source
        self._as_written = stated.links_as_written
        # A page that the book exported keeps its callouts and embeds, so that it comes back as it was.
        self._is_foreign = stated.id is None
        self.targets: dict[str, UUID] = {}  # by label
        self.missing: set[str] = set()
        self.embedded: set[str] = set()

    def convert(self, text: str) -> str:
        prose = Prose(Prose(text).replace(CALLOUT, _quote) if self._is_foreign else text)
        return prose.replace(LINK, lambda link: self._convert(link, prose))

    def _convert(self, link: re.Match[str], prose: Prose) -> str:
        if link["label"]:
            return self._wiki_link(link)
        address = unquote((link["address"] or link["defined"]).strip("<>"))
        if ELSEWHERE.match(address):
            return link[0]
        found = self._find(address, nearby_first=True)
        if found is None or (link["reference"] and not found.is_picture):
            # One that begins with a slash may be an address on this site.
            if link["bang"] or not address.startswith("/"):
                self.missing.add(address)
            return link[0]
        if link["reference"]:
            return f"{link['reference']}picture:{found.key}"
        if found.is_picture:
            return f"![{SIZE.sub('', link['text'])}](picture:{found.key}{link['tip'] or ''})"
        path, mark, heading = address.partition("#")
        label = _bare(without_suffix(path) + mark + heading)
        self._lead(label, found, link)
        words = _bare(link["text"])
        return f"[[{label}{prose.bar(link.start())}{words}]]" if words else f"[[{label}]]"

    def _wiki_link(self, link: re.Match[str]) -> str:
        label = link_label(link)
        found = self._find(label, nearby_first=False)
        if found and found.is_picture:
            return f"![{_bare(SIZE.sub('', link['words'] or ''))}](picture:{found.key})"
        inside = link[0].removeprefix("!")[2:-2]
        restored = WIKI_LINK.fullmatch(f"[[{self._as_written.get(inside, inside)}]]") or link
        if found:
            self._lead(link_label(restored), found, link)
        elif link["bang"] and FILE_SUFFIX.search(label.partition("#")[0]):
            self.missing.add(label)
        bang = "" if found and self._is_foreign else link["bang"]
        return bang + restored[0].removeprefix("!")

    def _find(self, address: str, *, nearby_first: bool) -> Found | None:
        """A name may hold a “#”, though it mostly begins a heading."""
        for name in (address, address.partition("#")[0]):
            if name and (found := self._vault.find(name, self._source, nearby_first=nearby_first)):
                return found
        return None

    def _lead(self, label: str, found: Found, link: re.Match[str]) -> None:
        self.targets.setdefault(label, found.key)
        if link["bang"] and self._is_foreign:
            self.embedded.add(label)


def _bare(text: str) -> str:
    """As one half of a `[[link]]` can be."""
    return " ".join(re.sub(r"[\[\]|\\]", " ", text).split())[:200].strip()


def _quote(callout: re.Match[str]) -> str:
    """A callout is a quotation under its title."""
    marks, kind, title = callout.groups()
    return f"{marks}**{title.strip().strip('*') or kind.capitalize()}**"
