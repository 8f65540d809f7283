"""A sample Iridium Fantasy campaign: three heroes, a road behind them, and orcs ahead."""

from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser

from campaigns.demo.books import iridium as book
from campaigns.demo.party import Party
from rules.core.sheet import Status
from rules.iridium.data.names import Attribute
from rules.shared.encounter.turns import acting

NAME = "The Ford of Ashes"

# The story needs a knight and a wizard, whom no roll can promise, so these two come from paper.
DRYGAR = {
    "name": "Sir Drygar",
    "occupation": "knight",
    "attributes": dict(zip(Attribute, (48, 62, 81, 55, 78, 40, 57, 44, 51, 66, 73, 12), strict=True)),
    "life": {"max": 17},
    "gold": 140,
    "morality": "good",
    "quest": "Bring the bell of Harrowmere home.",
    "skills": [
        {"name": "Swordplay", "percent": 53},
        {"name": "Jousting", "percent": 47},
        {"name": "Jump", "percent": 37, "related": ["reflexes"]},
    ],
    "items": [
        *({"name": name, "equipped": True} for name in ("Long Sword", "Chain Mail")),
        *({"name": name} for name in ("Lance", "Horse")),
    ],
    "experience": {"reflexes": 97, "muscle_development": 41, "wisdom": 12},
    "weapon_experience": [{"weapon": "Long Sword", "level": 3, "points": 44, "bonus": 27}],
    "description": {"appearance": "Broad, sunburnt, and mended in as many places as his cloak."},
}
ISAURA = {
    "name": "Isaura",
    "race": "sand_elf",
    "occupation": "pyromancer",
    "attributes": dict(zip(Attribute, (84, 58, 22, 71, 88, 69, 45, 60, 63, 52, 39, 90), strict=True)),
    "life": {"max": 14},
    "gold": 9,
    "skills": [
        {"name": "Magic Use: Pyromancy", "percent": 66},
        {"name": "Arcane Knowledge: Pyromancy", "percent": 64},
        {"name": "Invisibility: Desert", "percent": 65},
    ],
    "items": [{"name": "Robes", "equipped": True, "note": "red"}, {"name": "Dagger"}],
    "experience": {"spell": 58, "education": 33},
}
ORC = {
    "name": "Orc",
    "life": "2d4+2",
    "armor_points": 5,
    "turn_speed": 45,
    "attacks": [{"name": "Scimitar", "damage": "1d8"}],
    "height": "6'",
    "weight": "210 lb",
    "speed": 12,
    "movement": "Walks",
    "appearance": "Grey with river mud, in stolen leather.",
}
WOLF = {
    "name": "Warg",
    "life": "2d6+4",
    "weapon_bonus": 10,
    "turn_speed": 40,
    "attacks": [{"name": "Bite", "damage": "1d6+1"}],
    "abilities": "Waits in the reeds until an orc falls.",
}


def play(party: Party) -> None:
    gm, (first, second, third) = party.gm, party.players
    drygar = party.do(gm, "enter-character", sheet=DRYGAR, owner=first.get_username())["character"]
    isaura = party.do(gm, "enter-character", sheet=ISAURA, owner=second.get_username())["character"]
    wren = party.do(third, "quick-character", name="Wren")["character"]
    heroes = [drygar, isaura, wren]
    book.write(party)

    party.do(third, "invent-skills", character=wren, skills=["Swim"])
    party.do(first, "buy", character=drygar, item="Iron Helmet")
    party.do(first, "equip", character=drygar, item="Iron Helmet")
    party.do(
        second,
        "propose-spell",
        character=isaura,
        spell="Ember dart",
        effect="A spark that bites.",
        damage="1d6",
    )
    party.do(gm, "rate-spell", spell="Ember dart", difficulty="easy")
    party.do(
        gm,
        "rate-spell",
        spell="Candle",
        difficulty="very_easy",
        field="Pyromancy",
        effect="A small light.",
        offer=True,
    )
    party.do(second, "cast", character=isaura, spell="Candle")
    party.do(first, "task", character=drygar, name="leap the gorge", attributes=["agility"], skills=["Jump"])
    party.do(
        gm, "award-experience", characters=heroes, difficulty="hard", category="reflexes", reason="the gorge"
    )
    party.do(
        gm, "award-alignment", characters=[drygar], deed="rescued_someone_from_danger", reason="the ferryman"
    )
    party.do(gm, "grant-item", character=drygar, item="Healing potion", healing="2d4")
    party.do(third, "check", character=wren, attribute="perception")
    party.do(gm, "roll", expression="1d6 # who waits at the ford", visibility="gm")

    orcs = party.do(gm, "add-monsters", written=ORC, count=3)["characters"]
    party.do(gm, "add-monsters", written=WOLF, hidden=True)
    party.do(gm, "add-monsters", creature="Goblin")
    party.do(gm, "start-encounter", name="Ambush at the ford")
    rallied = [{"to": "attack", "amount": 10}]
    party.do(gm, "add-condition", character=drygar, condition="Rallied", bonuses=rallied, rounds=5)
    moves: dict[str, tuple[AbstractBaseUser, str, dict[str, Any]]] = {
        drygar: (first, "attack", {"target": orcs[0], "maneuver": "easy"}),
        isaura: (second, "cast", {"spell": "Ember dart", "targets": [orcs[1]]}),
        wren: (third, "attack", {"target": orcs[1], "maneuver": "very_easy"}),
        orcs[2]: (gm, "attack", {"target": drygar, "maneuver": "easy"}),
    }
    _first_round(party, moves, until=drygar)
    party.do(
        second, "propose-spell", character=isaura, spell="Wall of fire", effect="Flames across the ford."
    )


def _first_round(
    party: Party, moves: dict[str, tuple[AbstractBaseUser, str, dict[str, Any]]], until: str
) -> None:
    """Play round 1, and stop at this character's next turn. Nobody strikes at the dead."""
    while (scene := party.scene()) and (sheet := acting(scene)):
        if scene.table.encounter.round > 1 and sheet.id == until:
            return
        if sheet.id in moves:
            user, action, inputs = moves.pop(sheet.id)
            aims = inputs.get("targets") or [inputs["target"]]
            if all(scene.sheets[id].status != Status.DEAD for id in aims):
                party.do(user, action, character=sheet.id, **inputs)
        party.do(party.gm, "next-turn")
