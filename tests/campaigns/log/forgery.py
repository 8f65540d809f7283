"""Logs as a cheat would write them, built from the format in docs/log.md and none of the site's code."""

import json
from hashlib import sha256

KEY = bytes(range(32))


def digest(text):
    return sha256(text.encode()).hexdigest()


def rechained(lines):
    """The same entries with every number and hash made to fit."""
    prev, sealed = "0" * 64, []
    for seq, line in enumerate(lines, 1):
        body_hash = line["body_hash"] if line["body"] is None else digest(line["body"])
        hash = digest(f"{seq}:{prev}:{line['public']}:{body_hash}:{line['next_commitment']}")
        sealed.append(line | {"seq": seq, "prev": prev, "body_hash": body_hash, "hash": hash})
        prev = hash
    return sealed


def known_log(**changes):
    """Two entries. The second rolls the documented d100, d20 and d6, unless its body is changed."""
    dice = [{"sides": sides, "face": face, "entered": False} for sides, face in ((100, 97), (20, 15), (6, 5))]
    first = {"action": "create-campaign", "key": "f" * 64, "nonce": "", "dice": []}
    second = {"action": "roll", "key": KEY.hex(), "nonce": "abc", "dice": dice} | changes
    frame = {"public": 1, "next_commitment": sha256(KEY).hexdigest()}
    return rechained([frame | {"body": json.dumps(body)} for body in (first, second)])


def as_file(lines):
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


def _die(sides, face, entered=False):
    return [{"sides": sides, "face": face, "entered": entered}]


_first, _second = known_log()

# Each is bad at entry 2, and both verifiers must say so in these words.
FORGERIES = {
    "shows 1, but its key gives 97": known_log(dice=_die(100, 1)),
    "a d6 can't show 7": known_log(dice=_die(6, 7, entered=True)),
    "its key is not the one": known_log(key="e" * 64, dice=[]),
    "a key that nobody promised": known_log(action="restored"),
    "disagree on whether it is public": known_log(visibility="gm"),
    "its body can't be read": known_log(dice=None),
    "its body has been left out": [_first, _second | {"body": None}],
    "its body has been changed": [_first, _second | {"body": _second["body"] + " "}],
    "its hash doesn't match": [_first, _second | {"public": 0}],
    "it doesn't follow": [_first, _second | {"prev": "1" * 64}],
    "missing or out of order": [_first, _second | {"seq": 3}],
}
