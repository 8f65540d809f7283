"""The stored log, checked against the format in docs/log.md with the standard library alone."""

import hmac
import json
from hashlib import sha256

from campaigns.models import Entry, Head
from rules.dice.source import CommittedDice


def digest(text):
    return sha256(text.encode()).hexdigest()


def test_the_documented_dice():
    dice = CommittedDice(bytes(range(32)), "abc")
    assert [dice.roll(sides, "a test") for sides in (100, 20, 6)] == [97, 15, 5]


def test_each_entry_is_tied_to_the_last_and_rolls_with_the_promised_key(cast):
    cast.do("roll", by=cast.alice, expression="3d6 # Źdźbło 龍", token="mine")
    cast.do("roll", expression="d% + 1d20", visibility="gm")
    entries = list(Entry.objects.filter(campaign=cast.campaign).order_by("seq"))

    prev, promise, faces = "0" * 64, None, 0
    for seq, entry in enumerate(entries, start=1):
        body = json.loads(entry.body)
        key = bytes.fromhex(body["key"])
        public = int(body["visibility"] == "public")
        assert entry.hash == digest(f"{seq}:{prev}:{public}:{digest(entry.body)}:{entry.next_commitment}")
        assert seq == 1 or sha256(key).hexdigest() == promise
        for index, die in enumerate(body["dice"]):
            mac = hmac.digest(key, f"{body['nonce']}:{index}:0".encode(), "sha256")
            assert die["face"] == int.from_bytes(mac[:8]) % die["sides"] + 1
            faces += 1
        prev, promise = entry.hash, entry.next_commitment

    assert faces == 5
    unused = Head.objects.get(campaign=cast.campaign).next_key
    assert not any(unused in entry.body for entry in entries)
