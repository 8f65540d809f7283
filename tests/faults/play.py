"""Play that leaves a count of itself on one sheet, and the audit of what it left."""

import json
from collections import Counter
from hashlib import sha256

LIFE = 5000


def add_target(table):
    return table.add_character(name="Brand", owner="alice", life={"current": LIFE, "max": LIFE})


def moves(character):
    """One of each kind. A damage takes 1 point and an award gives 1."""
    return [
        ("roll", {"expression": "1d20"}),
        ("award-experience", {"characters": [character], "points": 1, "category": "wisdom", "reason": "Wit"}),
        ("damage", {"character": character, "points": 1}),
    ]


def audit(table, character, acknowledged):
    """The log is one unbroken chain, holds every acknowledged entry, and adds up to the sheet.

    Returns how many entries each action has.
    """
    export = table.server.folder / "export.jsonl"
    export.write_bytes(table.get("log/export/").content)
    lines = [json.loads(line) for line in export.read_bytes().splitlines()]

    assert [line["seq"] for line in lines] == list(range(1, len(lines) + 1))
    assert [line["prev"] for line in lines] == ["0" * 64] + [line["hash"] for line in lines[:-1]]
    assert all(sha256(line["body"].encode()).hexdigest() == line["body_hash"] for line in lines)
    table.server.run("verify", export)

    claimed = [(entry["seq"], entry["hash"]) for entry in acknowledged]
    assert len(set(claimed)) == len(claimed)
    assert set(claimed) <= {(line["seq"], line["hash"]) for line in lines}

    bodies = [json.loads(line["body"]) for line in lines]
    counts = Counter(body["action"] for body in bodies if "part_of" not in body)
    # From the rows, since a worker answers the API from its own copy of the sheets.
    stored = table.server.shell(
        "from characters.models import *; from campaigns.play.state import load_state;"
        f"sheet = load_state(Character.objects.get(key='{character}').campaign).sheets['{character}'];"
        "print(sheet.life, sheet.experience.get('wisdom', 0))"
    )
    served = table.get(f"characters/{character}/").json()
    expected = [LIFE - counts["damage"], counts["award-experience"]]
    assert [int(number) for number in stored.split()] == expected
    wisdom = 100 * served["advancements"]["wisdom"] + served["experience"]["wisdom"]
    assert [served["life"]["current"], wisdom] == expected
    return counts
