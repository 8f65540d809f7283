"""The database itself keeps the log append-only."""

import pytest
from django.core.management import call_command
from django.db import IntegrityError, connection, transaction
from django.db.models import ProtectedError

from campaigns.log import triggers


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE campaigns_entry SET body = '{}'",
        "DELETE FROM campaigns_entry",
        pytest.param(
            "INSERT OR REPLACE INTO campaigns_entry SELECT * FROM campaigns_entry",
            marks=pytest.mark.sqlite_only,
        ),
        pytest.param(
            "SET CONSTRAINTS ALL IMMEDIATE; TRUNCATE campaigns_entry CASCADE", marks=pytest.mark.postgres_only
        ),
    ],
)
def test_sql_can_not_alter_the_log(cast, statement):
    before = cast.log()
    with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
        connection.cursor().execute(statement)
    assert cast.log() == before


def test_no_cascade_reaches_the_log(cast):
    cast.do("roll", by=cast.alice, expression="1d6")
    for row in (cast.campaign, cast.alice):
        with pytest.raises(ProtectedError):
            row.delete()


@pytest.mark.sqlite_only
@pytest.mark.django_db(transaction=True)
def test_migrating_puts_back_triggers_that_a_rebuilt_table_lost(cast):
    for statement in triggers.REMOVE["sqlite"]:
        connection.cursor().execute(statement)
    call_command("migrate", verbosity=0)
    with pytest.raises(IntegrityError, match="append-only"):
        connection.cursor().execute("DELETE FROM campaigns_entry")
