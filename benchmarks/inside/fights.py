"""Campaigns in mid-fight, each with a GM and six players, made through the real services."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction

from benchmarks.inside.seed import SHEET, login_fields
from campaigns.manage.founding import create_campaign
from campaigns.models import Member, Role
from campaigns.play.perform import perform
from iridium_site.accounts.models import User

PLAYERS = 6
MONSTERS = 15
AT_ONCE = PLAYERS + MONSTERS
# Everyone has life enough to stay standing, so that every turn of a measure does the same work.
HEROES: dict[str, dict[str, Any]] = {
    "iridium": {**SHEET, "life": {"max": 900}},
    "elric": {"life": {"max": 900}, "gold": 120, "items": [{"name": "Longsword", "equipped": True}]},
}
ORCS = {
    "iridium": {"name": "Orc", "life": "900", "attacks": [{"name": "Scimitar", "damage": "1d8"}]},
    "elric": {"name": "Orc", "hit_points": "900", "attacks": [{"name": "Scimitar", "damage": "1d8"}]},
}

# Everyone is under this. It changes their attacks, and its chip counts down without ever running out.
EFFECT = {"condition": "Blessed", "rounds": 500, "bonuses": [{"to": "attack", "amount": 1, "type": "morale"}]}


def fights(kinds: Sequence[tuple[str, int]]) -> list[tuple[list[Sequence[str]], list[str]]]:
    """For each game and scale, the logins and monsters of a fight of 6 against 15, times that scale."""
    with transaction.atomic():
        return [_fight(system, scale) for system, scale in kinds]


def _fight(system: str, scale: int) -> tuple[list[Sequence[str]], list[str]]:
    name = f"Fight {User.objects.count()}"
    host = User.objects.create_user(f"GM of {name}")
    gm = create_campaign(user=host, name=name, system=system)

    def do(action: str, **inputs: object) -> Any:
        seen = perform(user=host, campaign_id=gm.campaign_id, action=action, inputs=inputs)
        assert seen.body
        return seen.body.result

    logins = [login_fields(gm, "")]
    heroes = []
    for number in range(PLAYERS):
        user = User.objects.create_user(f"Player {number} of {name}")
        member = Member.objects.create(campaign=gm.campaign, user=user, name=user.username, role=Role.PLAYER)
        sheets = [{"name": f"Hero {number}-{each}", **HEROES[system]} for each in range(scale)]
        ids = [do("enter-character", owner=member.name, sheet=sheet)["character"] for sheet in sheets]
        logins.append(login_fields(member, ids[0]))
        heroes += ids
    monsters = []
    for _ in range(scale):
        monsters += do("add-monsters", written=ORCS[system], count=MONSTERS)["characters"]
    do("start-encounter")
    combatants = [*heroes, *monsters]
    for start in range(0, len(combatants), AT_ONCE):
        first, *others = combatants[start : start + AT_ONCE]
        do("add-condition", character=first, targets=others, **EFFECT)
    return logins, monsters
