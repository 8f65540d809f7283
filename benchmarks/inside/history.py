"""A long log, written in bulk. Unless it is made by copying, it verifies like any other."""

import random
import secrets
from datetime import timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection, models
from django.utils import timezone
from tqdm import tqdm

from campaigns.log.body import Body, Mention
from campaigns.log.chain import commitment
from campaigns.log.indexing import build_entry, concerns
from campaigns.log.writer import locked, new_key
from campaigns.models import Concern, Entry, Head, Member, Tallies
from campaigns.play.scenes import make_scene
from campaigns.play.state import read_state
from campaigns.review.luck.tallies import update_tallies
from rules.core.play import find_action, play, read_inputs
from rules.core.table import Visibility
from rules.dice.source import CommittedDice

BATCH = 5000


class Move(NamedTuple):
    member: Member
    action: str
    inputs: dict[str, Any]
    sides: list[int]  # of the dice that it draws
    visibility: Visibility
    # It changes no sheet, so the same faces make the same entry, and the rules run once for each.
    played: dict[tuple[int, ...], Body]

    def body(self, key: str, nonce: str) -> Body:
        dice = CommittedDice(bytes.fromhex(key), nonce)
        faces = tuple(dice.roll(sides, "") for sides in self.sides)
        if faces not in self.played:
            self.played[faces] = self._play(CommittedDice(bytes.fromhex(key), nonce))
        return self.played[faces]

    def _play(self, dice: CommittedDice) -> Body:
        member = self.member
        scene = make_scene(member, read_state(member.campaign), dice)
        action = find_action(scene, self.action)
        inputs = read_inputs(scene, action, self.inputs)
        played = play(scene, action, inputs, self.visibility)
        [draft] = played.ready_for_log(self.action, inputs.tree(), dice.drawn, first_seq=1)
        who = Mention(id=str(member.key), name=member.name)
        return Body.from_draft(draft, who=who, at=timezone.now(), key="", nonce="")


def moves(member: Member, character: str) -> list[Move]:
    if member.is_gm:
        return [Move(member, "roll", {"expression": "1d20 # ambush"}, [20], Visibility.GM, {})] * 2
    check = {"character": character, "attribute": "agility"}
    return [
        *[Move(member, "check", check, [100], Visibility.PUBLIC, {})] * 3,
        *[Move(member, "roll", {"expression": "2d6+3"}, [6, 6], Visibility.PUBLIC, {})] * 2,
        Move(member, "roll", {"expression": "1d20"}, [20], Visibility.PRIVATE, {}),
    ]


def lengthen(table: dict[Member, str], length: int) -> None:
    """Fill a log with checks and rolls by the whole table, some of them hidden."""
    choices = [move for member, character in table.items() for move in moves(member, character)]
    campaign_id = choices[0].member.campaign_id
    chance = random.Random(6)
    start = Head.objects.get(campaign_id=campaign_id).seq
    for done in tqdm(range(start, length, BATCH), "Writing a log", delay=2):
        with locked(campaign_id) as log:
            _write(log.head, chance.choices(choices, k=min(BATCH, length - done)))
    update_tallies(campaign_id)


def lengthen_by_copying(table: dict[Member, str], length: int) -> None:
    block = length // 100
    lengthen(table, 2 * block)
    repeat(next(iter(table)).campaign_id, block, 98)


def repeat(campaign_id: UUID, block: int, times: int) -> None:
    """Copy the newest entries within the database. Only their numbers change, so the chain breaks."""
    with locked(campaign_id) as log:
        last = log.head.seq
        for offset in tqdm(range(block, block * times + 1, block), "Copying a log", delay=2):
            moved = {
                "seq": f"seq + {offset}",
                "first_seq": f"first_seq + {offset}",
                "token": f"CASE WHEN token = '' THEN '' ELSE '{offset}' || token END",
            }
            for model in (Entry, Concern):
                _copy(model, moved, campaign_id, last - block, last)
        log.head.seq += block * times
        log.head.save()
        # As on a site that grew at a table's pace, the running counts are up to date.
        Tallies.objects.filter(campaign_id=campaign_id).update(seq=log.head.seq)


def _copy(model: type[models.Model], moved: dict[str, str], campaign_id: UUID, after: int, last: int) -> None:
    table = model._meta.db_table
    columns = [str(field.column) for field in model._meta.fields if not field.primary_key]
    values = [moved.get(column, column) for column in columns]
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(columns)}) SELECT {', '.join(values)} FROM {table}"
            " WHERE campaign_id = %s AND seq > %s AND seq <= %s",
            [campaign_id.hex, after, last],
        )


def _write(head: Head, batch: list[Move]) -> None:
    entries: list[Entry] = []
    about: list[Concern] = []
    now = timezone.now()
    for number, move in enumerate(batch):
        key, nonce, head.next_key = head.next_key, secrets.token_hex(16), new_key()
        body = move.body(key, nonce).but(key=key, nonce=nonce, at=now + timedelta(microseconds=number))
        text, promise = body.model_dump_json(exclude_none=True), commitment(head.next_key)
        entry = build_entry(head.campaign_id, head.seq + 1, head.hash, text, body, promise, move.member)
        entry.token, entry.fingerprint = nonce, entry.body_hash
        head.seq, head.hash = entry.seq, entry.hash
        entries.append(entry)
        about += concerns(entry, body)
    Entry.objects.bulk_create(entries)
    Concern.objects.bulk_create(about)
    head.save()
