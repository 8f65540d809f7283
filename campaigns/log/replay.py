"""Sheets as the log tells them: a blank one, and then each entry's changes."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import QuerySet

from campaigns.giving_way import giving_way
from campaigns.log.body import Body
from campaigns.log.reading import entries_of
from campaigns.models import Concern, Entry, Member
from rules.core.alignment import BySide
from rules.core.changes import TABLE, Tree, apply
from rules.core.sheet import Sheet
from rules.core.table import Table


class Revision(NamedTuple):
    seq: int
    body: Body
    tree: Tree


def changing_entries(reader: Member, subject: str) -> QuerySet[Entry]:
    """Every entry that changed a sheet, hidden ones too: filter them by `readable` before listing them."""
    concerns = Concern.objects.filter(campaign_id=reader.campaign_id, subject=subject, changed=True)
    return entries_of(reader).filter(seq__in=concerns.values("seq")).order_by("seq")


def revisions(reader: Member, subject: str, until: int | None = None) -> Iterator[Revision]:
    """The whole truth after each change. Show the reader no more of it than of the present sheet."""
    tree = reader.campaign.game.shapes.blank(subject)
    entries = changing_entries(reader, subject)
    if until is not None:
        entries = entries.filter(seq__lte=until)
    for seq, text in giving_way(entries.values_list("seq", "body").iterator()):
        body = Body.model_validate_json(text)
        for change in body.upgraded_changes(reader.campaign.game):
            if change.subject == subject:
                tree = apply(tree, change)
        yield Revision(seq, body, tree)


def sheet_at(reader: Member, id: str, seq: int | None = None) -> Sheet:
    """A sheet as it stood after an entry. Before its first, it is blank and its stage is GONE."""
    sheet: Sheet = reader.campaign.game.sheet_type.model_validate(_tree_at(reader, id, seq))
    return sheet


def table_at(reader: Member, seq: int | None = None) -> Table:
    table: Table = reader.campaign.game.table_type.model_validate(_tree_at(reader, TABLE, seq))
    return table


def alignment_history(reader: Member, id: str) -> list[tuple[Revision, BySide]]:
    """The three totals after each entry that moved one. For those who control the sheet."""
    history = []
    last = BySide()
    for revision in revisions(reader, id):
        if revision.tree["monster"] and not reader.is_gm:
            continue
        points = BySide.model_validate(revision.tree["alignment"]["points"])
        if points != last:
            history.append((revision, last := points))
    return history


def _tree_at(reader: Member, subject: str, seq: int | None) -> Tree:
    tree = reader.campaign.game.shapes.blank(subject)
    for revision in revisions(reader, subject, seq):
        tree = revision.tree
    return tree
