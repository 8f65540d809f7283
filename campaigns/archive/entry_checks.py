"""Checks on an archive's entries. Anyone can compute a sound chain, so its hashes vouch for nothing else."""

import re
from collections.abc import Collection
from datetime import UTC, datetime

from campaigns.archive.replay import check_id
from campaigns.log.body import Body
from campaigns.log.verify import BadLog, Chain, ExportLine
from characters.files.json_input import read_object
from rules.core.validation import validate
from rules.core.values import UNPRINTABLE
from rules.errors import Refusal
from rules.shared.roster.file_checks import texts

# Any time between these can be shown in any zone.
EARLIEST, LATEST = datetime(1970, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)
ACTION_NAME = re.compile(r"[a-z0-9_-]{1,60}")
# Folded for searching, a text can grow to many times its length.
MAX_TEXT = 200_000
# The statistics are kept apart for each set of readers.
MAX_AUDIENCES = 2000


class EntryChecker:
    def __init__(self, members: Collection[str]) -> None:
        self.chain = Chain()
        self._members = members
        self._action_start = 0
        self._whole = 0  # the first entry of the action, or of the consequence, that is being read
        self._last_undo: dict[int, int] = {}
        self._revealed: set[int] = set()
        self._audiences: set[int] = set()  # the hash of each

    def add(self, data: object) -> Body:
        line = validate(ExportLine, data)
        try:
            self.chain.add(line)
        except BadLog as fault:
            raise Refusal(str(fault)) from None
        if line.body is None:
            raise Refusal(f"Entry {line.seq} has no body, but an archive holds every entry whole.")
        tree = read_object(line.body.encode(), "Its body")
        body = validate(Body, tree)
        if not isinstance(tree["at"], str) or not EARLIEST <= body.at <= LATEST:
            raise Refusal("Its time is out of range.")
        if "visibility" not in tree:
            raise Refusal("It doesn't say who may read it.")
        if not ACTION_NAME.fullmatch(body.action):
            raise Refusal("Its action has an impossible name.")
        if len(body.text) > MAX_TEXT:
            raise Refusal(f"Its text is longer than the limit of {MAX_TEXT:,} characters.")
        if any(map(UNPRINTABLE.search, texts(tree))):
            raise Refusal("It holds a control character.")
        self._check_names(body)
        self._check_links(line.seq, body)
        return body

    def _check_names(self, body: Body) -> None:
        named = [*body.audience, *([body.who.id] if body.who else [])]
        if any(key not in self._members for key in named):
            raise Refusal("It names a member whom the archive doesn't list.")
        if len(set(body.audience)) < len(body.audience):
            raise Refusal("It names one of its readers twice.")
        self._audiences.add(hash(tuple(body.audience)))
        if len(self._audiences) > MAX_AUDIENCES:
            raise Refusal(
                f"An archive's entries can have at most {MAX_AUDIENCES:,} different sets of readers."
            )
        for character in body.characters:
            check_id(character.id)

    def _check_links(self, seq: int, body: Body) -> None:
        if body.follows is not None and (body.part_of or body.follows != self._action_start or seq == 1):
            raise Refusal("It is not next to the action that it follows from.")
        if body.part_of is None:
            self._whole = seq
            self._action_start = body.follows or seq
        elif body.part_of != self._whole or seq == 1:
            raise Refusal("It is not next to the action that it is part of.")
        if body.amends is not None and body.amends not in self._revealed:
            raise Refusal("It amends an entry that has not been revealed.")
        if body.undoes is not None:
            # An entry can be undone anew only once its last undo has been undone.
            last_undo = self._last_undo.get(body.undoes)
            taken = last_undo is not None and last_undo not in self._last_undo
            _check_earlier("undoes", body.undoes, seq, taken=taken)
            self._last_undo[body.undoes] = seq
        if body.reveals is not None:
            _check_earlier("reveals", body.reveals, seq, taken=body.reveals in self._revealed)
            self._revealed.add(body.reveals)


def _check_earlier(verb: str, earlier: int, seq: int, *, taken: bool) -> None:
    if taken or not 1 <= earlier < seq:
        raise Refusal(f"It {verb} an entry that is not before it, or that another already {verb}.")
