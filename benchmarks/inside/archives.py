"""Archives of any size, in the shapes that would take the most memory."""

import json
import uuid
from collections.abc import Callable
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Any

from benchmarks.inside.jobs import watched
from campaigns.archive.exporting import archive_chunks
from campaigns.archive.importing import import_archive
from campaigns.log.chain import commitment, hash_body, hash_entry
from campaigns.models import Member, Role

KEY = "0" * 64


def _gone_sheet() -> dict[str, Any]:
    skills = {f"skill {number}": {"name": f"Skill {number}", "value": 45} for number in range(50)}
    id = str(uuid.uuid4())
    return {
        "changes": [{"subject": id, "path": ["skills", key], "after": skill} for key, skill in skills.items()]
    }


# What each added entry holds.
SHAPES: dict[str, Callable[[], dict[str, Any]]] = {
    "short entries": dict,
    "long entries": lambda: {"steps": [{"text": "A step"}] * 2000},
    "sheets that have gone": _gone_sheet,
}


def peaks(shape: str, sizes: list[int]) -> list[int]:
    """The most bytes in memory during each import. Smallest first, since memory is seldom given back."""
    gm = Member.objects.filter(role=Role.GM).earliest("pk")
    assert gm.user
    found = []
    for size in sizes:
        with TemporaryFile() as file:
            _write(file, gm, SHAPES[shape], size)
            found.append(watched(partial(import_archive, gm.user, file))[1])
    return found


def _write(file: IO[bytes], gm: Member, more: Callable[[], dict[str, Any]], size: int) -> None:
    """The campaign's own archive, with entries added until it has this size."""

    def put(line: object) -> None:
        file.write(json.dumps(line).encode() + b"\n")

    lines = [json.loads(line) for line in b"".join(archive_chunks(gm)).splitlines()]
    table_at = next(number for number, line in enumerate(lines) if "table" in line)
    for line in lines[:table_at]:
        put(line)
    # A marker's key need not have been promised.
    last = _entry_after(lines[table_at - 1]["entry"], {"action": "imported"})
    put({"entry": last})
    while file.tell() < size:
        last = _entry_after(last, more())
        put({"entry": last})
    for line in lines[table_at:-1]:
        put(line)
    put({"end": {"seq": last["seq"], "hash": last["hash"]}})


def _entry_after(last: dict[str, Any], fields: dict[str, Any]) -> dict[str, Any]:
    plain = {"action": "say", "text": "Onward.", "visibility": "public", "at": "2026-01-01T20:00:00Z"}
    body = json.dumps({**plain, "dice": [], "key": KEY, "nonce": "", **fields})
    seq, body_hash, promise = last["seq"] + 1, hash_body(body), commitment(KEY)
    return {
        "seq": seq,
        "prev": last["hash"],
        "public": 1,
        "body_hash": body_hash,
        "next_commitment": promise,
        "hash": hash_entry(seq, last["hash"], True, body_hash, promise),
        "body": body,
    }
