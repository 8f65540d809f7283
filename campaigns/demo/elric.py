"""A D20 Elric campaign, left in the middle of a fight."""

from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser

from campaigns.demo.books import elric as book
from campaigns.demo.party import Party
from rules.shared.alignment.deeds import INSIGHT_AND_MILLION_SPHERES
from rules.shared.encounter import turns

NAME = "The Drowned Tower"


def _abilities(*scores: int) -> dict[str, int]:
    names = ("strength", "dexterity", "constitution", "intelligence", "power", "charisma")
    return dict(zip(names, scores, strict=True))


def _ranks(**skills: int) -> list[dict[str, Any]]:
    return [{"name": name.replace("_", " "), "ranks": ranks} for name, ranks in skills.items()]


def _equipped(*names: str) -> list[dict[str, Any]]:
    return [{"name": name, "equipped": True} for name in names]


SORCERESS = {
    "name": "Ysharra Vael",
    "race": "melnibonean",
    "personality": "educated",
    "language": "High Speech",
    "odd_save": "reflex",
    "level": 2,
    "experience": 2700,
    "abilities": _abilities(10, 14, 11, 18, 17, 13),
    "skills": _ranks(Spellcraft=5, Million_Spheres=5, Decipher_Script=5, Concentration=4, Oratory=3),
    "weapon_groups": ["blades"],
    "feats": ["Weapon Finesse"],
    "spells": ["Lassa's Zephyr", "The Runesleep", {"name": "Hell's Fortress", "level": 2}],
    "items": [*_equipped("Rapier", "Chain shirt"), "Dagger", "Nanorian gem", "Potion of Cure Light Wounds"],
    "gold": 42,
    "favored": "chaos",
    "alignment_points": {"law": 1, "chaos": 14, "neutral": 2},
    "benefits": {"chaos": 3},
}
WARRIOR = {
    "name": "Torvald of Ilmiora",
    "personality": "tough",
    "path": "offense",
    "level": 3,
    "abilities": _abilities(17, 13, 16, 10, 11, 9),
    "skills": _ranks(Climb=6, Swim=6, Intimidate=6, Ride=4, Heal=4, Spot=4),
    "weapon_groups": ["axes"],
    "feats": ["Weapon Focus (Battleaxe)", "Toughness", "Great Fortitude"],
    "items": _equipped("Battleaxe", "Scale mail", "Heavy wooden shield"),
    "gold": 17,
    "favored": "law",
    "alignment_points": {"law": 9, "chaos": 2},
}
CULTIST = {
    "name": "Cultist of Pyaray",
    "challenge_rating": 1,
    "hit_points": "2d4+6",
    "armor": 1,
    "attacks": [{"name": "Gutting knife", "bonus": 1, "damage": "1d4+1"}],
}
DEMON = {
    "name": "Brine demon",
    "nature": "demon",
    "challenge_rating": 3,
    # More than the script's two attacks can take, so the fight is still on whatever they roll.
    "hit_points": "2d8+45",
    "armor": 2,
    "abilities": _abilities(16, 12, 15, 6, 13, 4),
    "saves": {"fortitude": 5, "reflex": 3, "will": 2},
    "attacks": [{"name": "Tentacle", "bonus": 4, "damage": "1d4+3", "times": 2}],
    "notes": "Bound to the tower's well. It will not follow anyone onto dry land.",
}


def _enter(party: Party, player: AbstractBaseUser, sheet: dict[str, Any]) -> str:
    return str(party.do(party.gm, "enter-character", sheet=sheet, owner=player.get_username())["character"])


def play(party: Party) -> None:
    gm, (first, second, third) = party.gm, party.players
    ysharra, torvald = _enter(party, first, SORCERESS), _enter(party, second, WARRIOR)
    newcomer = party.do(third, "quick-character", name="Mirren Quill")["character"]
    everyone = [ysharra, torvald, newcomer]
    book.write(party)
    party.do(first, "describe", character=ysharra, description={"homeland": "Imrryr", "patron": "Arioch"})
    party.do(
        gm, "write-spell", name="Witchfire", level=2, kind="War", dice="2d6", dice_use="damage", offer=True
    )
    party.do(first, "learn-spell", character=ysharra, spell="Witchfire")

    party.do(second, "check", character=torvald, skill="Sailing", dc=12)
    party.do(first, "check", character=ysharra, skill="Decipher Script", dc=20)
    party.do(gm, "award-alignment", characters=[torvald], deed="rescued_someone_from_danger")
    party.do(second, "spend-law", character=torvald, skill="Swim")
    party.do(
        gm, "award-alignment", characters=[ysharra], deed="invoked_a_lord_of_chaos", visibility="private"
    )
    party.do(gm, "award-alignment", characters=[ysharra, torvald], deed=INSIGHT_AND_MILLION_SPHERES)
    party.do(gm, "award-experience", characters=everyone, points=400, reason="Reaching the tower")
    party.do(first, "cast", character=ysharra, spell="Hell's Fortress", note="the boathouse door")
    party.do(gm, "advance-clock", hours=14, rest=True)
    party.do(third, "check", character=newcomer, skill="Listen", visibility="blind")

    (demon,) = party.do(gm, "add-monsters", written=DEMON)["characters"]
    cultist, _ = party.do(gm, "add-monsters", written=CULTIST, count=2)["characters"]
    party.do(gm, "add-monsters", written={**CULTIST, "name": "Lurking priest"}, hidden=True)
    party.do(gm, "add-monsters", creature="Lizardfolk")
    party.do(gm, "start-encounter", name="The flooded stair")
    party.do(gm, "add-condition", character=torvald, condition="Shaken", source="The demon's wail", rounds=5)
    party.do(second, "attack", character=torvald, target=demon)
    party.do(gm, "attack", character=demon, target=torvald)
    party.do(gm, "attack", character=cultist, target=ysharra)
    party.do(first, "cast", character=ysharra, spell="Witchfire", target=cultist)
    party.do(first, "attack", character=ysharra, target=demon)
    # No blow above can fell her, so her turn comes, and whoever signs in as her player can act at once.
    while (acting := turns.acting(party.scene())) and acting.id != ysharra:
        party.do(gm, "next-turn")
