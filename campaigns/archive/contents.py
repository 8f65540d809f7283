"""All that an archive holds but its entries, once every line has been found sound and consistent."""

from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

from campaigns.archive.book.checking import CheckedBook
from campaigns.archive.entry_checks import EntryChecker
from campaigns.archive.exporting import EndLine, Header, MemberLine, NotesLine
from campaigns.archive.lines import read_archive
from campaigns.archive.replay import Replay
from campaigns.disk_dict import DiskDict
from campaigns.models import Role
from characters.bestiary import MAX_CREATURES
from characters.files.formats import in_file
from rules.core.game import Creature
from rules.core.scene import MAX_SHEETS
from rules.core.sheet import Sheet, Stage
from rules.core.table import Table
from rules.core.validation import validate
from rules.core.values import name_key
from rules.errors import Refusal
from rules.games import GAMES

MAX_MEMBER_LINES = 10_000
# The sheets in play are in memory together, here as at the table.
MAX_SHEET_BYTES = 20 * 2**20


class Contents:
    """What could be bulky waits in `folder`."""

    def __init__(self, header: Header, folder: Path) -> None:
        self.header = header
        self.game = GAMES[header.system]
        self.members: dict[str, MemberLine] = {}
        self.sheets: dict[str, Sheet] = {}
        self._sheet_bytes = 0
        self.table: Table | None = None
        self.notes: DiskDict[str] = DiskDict(folder / "notes")
        self.creatures: DiskDict[Creature] = DiskDict(folder / "creatures")
        self.book = CheckedBook(self.members, folder / "book")
        self.end: EndLine | None = None
        self.replay = Replay(self.game, folder / "sheets")
        self._entries = EntryChecker(self.members)
        self.chain = self._entries.chain

    def add(self, kind: str, value: Any) -> None:
        readers: dict[str, Callable[[Any], None]] = {
            "member": self._member,
            "entry": self._entry,
            "table": self._table,
            "sheet": self._sheet,
            "notes": self._notes,
            "creature": self._creature,
            **self.book.readers,
            "end": self._end,
        }
        if self.end:
            raise Refusal("The archive goes on after its end.")
        if kind not in readers:
            raise Refusal(f"A line must be one of {', '.join(readers)}.")
        self.book.check_next(kind)
        readers[kind](value)

    def _member(self, value: Any) -> None:
        member = validate(MemberLine, value)
        _put(self.members, str(member.key), member, "members", MAX_MEMBER_LINES)

    def _entry(self, value: Any) -> None:
        self.replay.follow(self._entries.add(value))

    def _table(self, value: Any) -> None:
        if isinstance(value, dict):
            value = self.game.shapes.table(value)
        self.table = validate(self.game.table_type, value)

    def _sheet(self, value: Any) -> None:
        if isinstance(value, dict):
            value = self.game.shapes.sheet(value)
        sheet = validate(self.game.sheet_type, value)
        self._sheet_bytes += len(sheet.model_dump_json().encode())
        if self._sheet_bytes > MAX_SHEET_BYTES:
            raise Refusal(f"The sheets in play can come to at most {MAX_SHEET_BYTES // 2**20} MB.")
        # Undoing the end of a fight brings its monsters back, even into a full campaign.
        _put(self.sheets, sheet.id, sheet, "sheets", 10 * MAX_SHEETS)

    def _notes(self, value: Any) -> None:
        notes = validate(NotesLine, value)
        if str(notes.character) not in self.sheets:
            raise Refusal("These notes are on a sheet that the archive doesn't hold.")
        self.notes[str(notes.character)] = notes.text

    def _creature(self, value: Any) -> None:
        creature = validate(self.game.creature_type, value)
        _put(self.creatures, name_key(creature.name), creature, "creatures", MAX_CREATURES)

    def _end(self, value: Any) -> None:
        self.end = validate(EndLine, value)
        chain = self.chain
        if (self.end.seq, self.end.hash) != (chain.entries, chain.hash) or not chain.entries:
            raise Refusal(
                f"The log stops at entry {chain.entries}, which is not the end that it should have."
            )

    def check_whole(self) -> None:
        if self.end is None:
            raise Refusal("The archive is cut short: it has no last line. Download it again.")
        exporter = self.members.get(str(self.header.exported_by))
        if exporter is None or exporter.role != Role.GM:
            raise Refusal("The archive doesn't list the GM who exported it.")
        if self.table != self.replay.table:
            raise Refusal("The archive's table is missing, or is not what its log adds up to.")
        unlogged = dict(self.sheets)
        for sheet in self.replay.sheets():
            in_play = None if sheet.stage == Stage.GONE else sheet
            if unlogged.pop(sheet.id, None) != in_play:
                raise _not_as_logged(self.sheets.get(sheet.id, sheet))
            if sheet.owner and sheet.owner not in self.members:
                raise Refusal(f"{sheet.name} belongs to a member whom the archive doesn't list.")
        for sheet in unlogged.values():
            raise _not_as_logged(sheet)


def _not_as_logged(sheet: Sheet) -> Refusal:
    return Refusal(f"{sheet.name}'s sheet is missing, or is not what the log adds up to.")


def read_contents(file: IO[bytes], folder: Path) -> Contents:
    header, lines = read_archive(file)
    contents = Contents(header, folder)
    for place, kind, value in lines:
        with in_file(place):
            contents.add(kind, value)
    with in_file():
        contents.check_whole()
    return contents


def _put(found: dict[str, Any] | DiskDict[Any], key: str, value: object, what: str, most: int) -> None:
    if key in found:
        raise Refusal(f"It repeats one of the {what} before it.")
    if len(found) >= most:
        raise Refusal(f"An archive can hold at most {most:,} {what}.")
    found[key] = value
