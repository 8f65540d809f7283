"""Campaigns to measure, made through the real services."""

from collections.abc import Sequence

from django.db import connection, transaction
from django.test import Client

from benchmarks.inside.floor import Mark
from benchmarks.inside.history import lengthen, lengthen_by_copying
from campaigns.manage.founding import create_campaign
from campaigns.models import Member, Role
from campaigns.play.perform import perform
from iridium_site.accounts.models import ApiToken, User
from iridium_site.hosting.database import prepare_database

PLAYERS = 4
SKILLS = ["Climbing", "Riding", "Swimming", "Haggling", "Tracking", "Cooking", "Heraldry", "Singing"]
SHEET = {
    "skills": [{"name": name, "percent": 45} for name in SKILLS],
    "items": [{"name": "Dagger", "equipped": True}, {"name": "Rope"}, {"name": "Torch", "quantity": 3}],
    "gold": 120,
}


def seed(campaigns: int, entries: int, copied: bool) -> list[list[Sequence[str]]]:
    """Returns the fields of each campaign's `Login`s. Each log is brought up to `entries`."""
    prepare_database()
    with connection.schema_editor() as editor:
        editor.create_model(Mark)
    with transaction.atomic():
        tables = [make_table(f"Vale {number}", PLAYERS) for number in range(campaigns)]
        logins = [
            [login_fields(member, character) for member, character in table.items()] for table in tables
        ]
    if entries:
        for table in tables:
            (lengthen_by_copying if copied else lengthen)(table, entries)
    if connection.vendor == "postgresql":
        # As autovacuum would have, on a site that grew at a table's pace.
        connection.cursor().execute("VACUUM ANALYZE")
    return logins


def make_table(name: str, players: int) -> dict[Member, str]:
    """The GM and then the players, each with the id of their character."""
    gm = create_campaign(user=User.objects.create_user(f"GM of {name}"), name=name, system="iridium")
    table = {gm: ""}
    for number in range(players):
        user = User.objects.create_user(f"Player {number} of {name}")
        member = Member.objects.create(campaign=gm.campaign, user=user, name=user.username, role=Role.PLAYER)
        inputs = {"owner": member.name, "sheet": {"name": f"Hero {number}", **SHEET}}
        assert gm.user
        entered = perform(user=gm.user, campaign_id=gm.campaign_id, action="enter-character", inputs=inputs)
        assert entered.body
        table[member] = entered.body.result["character"]
    return table


def signed_in(member: Member) -> Client:
    assert member.user
    client = Client(SERVER_NAME="127.0.0.1")
    client.force_login(member.user)
    return client


def login_fields(member: Member, character: str) -> Sequence[str]:
    assert member.user
    session = signed_in(member).cookies["sessionid"].value
    return str(member.campaign_id), str(member.key), ApiToken.issue(member.user), session, character
