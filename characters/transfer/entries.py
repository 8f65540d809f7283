"""Checks on an archive's entries. Anyone can compute a sound chain, so its hashes vouch for nothing else."""

import re
from collections.abc import Collection
from datetime import UTC, datetime

from campaigns.jsontext import read_object
from campaigns.log.body import Body
from campaigns.log.verify import BadLog, Chain, Line
from characters.transfer.replay import check_id
from rules.core.validation import validate
from rules.core.values import UNPRINTABLE
from rules.errors import Refusal
from rules.shared.soundness import texts

# Any time between these can be shown in any zone.
EARLIEST, LATEST = datetime(1970, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)
ACTION_NAME = re.compile(r"[a-z0-9_-]{1,60}")


class EntryChecker:
    def __init__(self, members: Collection[str]) -> None:
        self.chain = Chain()
        self._members = members
        self._action_start = 0
        self._undone: set[int] = set()
        self._revealed: set[int] = set()

    def add(self, data: object) -> Body:
        line = validate(Line, data)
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
        if any(map(UNPRINTABLE.search, texts(tree))):
            raise Refusal("It holds a control character.")
        self._check_names(body)
        self._check_links(line.seq, body)
        return body

    def _check_names(self, body: Body) -> None:
        named = [*body.audience, *([body.who.id] if body.who else [])]
        if any(key not in self._members for key in named):
            raise Refusal("It names a member whom the archive doesn't list.")
        for character in body.characters:
            check_id(character.id)

    def _check_links(self, seq: int, body: Body) -> None:
        if body.part_of is None:
            self._action_start = seq
        elif body.part_of != self._action_start or seq == 1:
            raise Refusal("It is not next to the action that it is part of.")
        for verb, earlier, done in (
            ("undoes", body.undoes, self._undone),
            ("reveals", body.reveals, self._revealed),
        ):
            if earlier is None:
                continue
            if not 1 <= earlier < seq or earlier in done:
                raise Refusal(f"It {verb} an entry that is not before it, or that another already {verb}.")
            done.add(earlier)
