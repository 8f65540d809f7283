"""Sheets to database rows and back."""

import json
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from django.db.models import Q

from characters.models import (
    AlignmentPoints,
    Character,
    Experience,
    Item,
    Score,
    SheetPart,
    Skill,
    TableState,
)
from characters.protocols import CampaignLike
from rules.core.changes import Tree, read, write
from rules.core.shapes import SHAPE
from rules.core.sheet import Path, Sheet
from rules.core.table import Table

COLUMNS = ("stage", "monster", "hidden", "name", "race", "life", "life_max", "gold")


class Collection(NamedTuple):
    """A dict on the sheet, with a row for each key. With no `columns`, its values are plain numbers."""

    path: Path
    model: type[SheetPart]
    columns: tuple[str, ...] = ()

    def to_row(self, value: Any) -> dict[str, Any]:
        return _split(value, self.columns) if self.columns else {"value": value}

    def from_row(self, row: Mapping[str, Any]) -> Any:
        return _join(row, self.columns) if self.columns else row["value"]


COLLECTIONS = (
    Collection(("scores",), Score),
    Collection(("experience",), Experience),
    Collection(("alignment", "points"), AlignmentPoints),
    Collection(("skills",), Skill, ("name", "value")),
    Collection(("items",), Item, ("name", "quantity", "equipped")),
)


def load_sheets(campaign: CampaignLike, which: Q) -> dict[str, Sheet]:
    """Oldest first, in the same number of queries however many there are."""
    characters = Character.objects.filter(which, campaign_id=campaign.id)
    rows = list(characters.order_by("pk").values("pk", "key", "owner__key", "details", *COLUMNS))
    if not rows:
        return {}
    parts: dict[tuple[int, Path], Tree] = defaultdict(dict)
    for collection in COLLECTIONS:
        for part in (
            collection.model._default_manager.filter(character__in=characters).order_by("pk").values()
        ):
            parts[part["character_id"], collection.path][part["key"]] = collection.from_row(part)
    sheets = {}
    for row in rows:
        owner = row["owner__key"] and str(row["owner__key"])
        tree = {**_join(row, COLUMNS), "id": str(row["key"]), "owner": owner}
        for collection in COLLECTIONS:
            tree = write(tree, collection.path, parts[row["pk"], collection.path])
        sheets[tree["id"]] = campaign.game.sheet_type.model_validate(campaign.game.shapes.sheet(tree))
    return sheets


def save_sheet(campaign: CampaignLike, before: Sheet | None, after: Sheet) -> None:
    """Write the rows that differ. `before` is the sheet as it is stored, or None if it isn't."""
    old, new = before.tree() if before else {}, campaign.game.shapes.to_store(after)
    rest = {name: value for name, value in new.items() if name not in ("id", "owner")}
    for collection in COLLECTIONS:
        rest = write(rest, collection.path, None)
    fields = _split(rest, COLUMNS) | {"gold": after.gold}
    if before is None or before.owner != after.owner:
        fields["owner"] = after.owner and campaign.members.get(key=after.owner)
    if before is None:
        pk = Character.objects.create(campaign_id=campaign.id, key=after.id, **fields).pk
    else:
        character = Character.objects.filter(campaign_id=campaign.id, key=after.id)
        pk, details = character.values_list("pk", "details").get()
        character.update(**fields)
        if json.loads(details).get(SHAPE) != new[SHAPE]:
            # One number gives the shape of all of a sheet's rows, so they are all written anew.
            old = {}
            for collection in COLLECTIONS:
                collection.model._default_manager.filter(character_id=pk).delete()
    for collection in COLLECTIONS:
        was, now = read(old, collection.path) or {}, read(new, collection.path)
        if was != now:
            _save_parts(collection, pk, was, now)


def load_table(campaign: CampaignLike) -> Table:
    details = TableState.objects.filter(campaign_id=campaign.id).values_list("details", flat=True).first()
    tree = campaign.game.shapes.table(json.loads(details or "{}"))
    table: Table = campaign.game.table_type.model_validate(tree)
    return table


def save_table(campaign: CampaignLike, table: Table) -> None:
    details = json.dumps(campaign.game.shapes.to_store(table), ensure_ascii=False)
    TableState(campaign_id=campaign.id, details=details).save()


def _save_parts(collection: Collection, character_pk: int, old: Tree, new: Tree) -> None:
    manager = collection.model._default_manager
    rows = manager.filter(character_id=character_pk)
    if removed := old.keys() - new.keys():
        rows.filter(key__in=removed).delete()
    for key in old.keys() & new.keys():
        if old[key] != new[key]:
            rows.filter(key=key).update(**collection.to_row(new[key]))
    manager.bulk_create(
        collection.model(character_id=character_pk, key=key, **collection.to_row(value))
        for key, value in new.items()
        if key not in old
    )


def _split(tree: Tree, columns: tuple[str, ...]) -> dict[str, Any]:
    details = {name: value for name, value in tree.items() if name not in columns}
    return {**{name: tree[name] for name in columns}, "details": json.dumps(details, ensure_ascii=False)}


def _join(row: Mapping[str, Any], columns: tuple[str, ...]) -> Tree:
    return {**json.loads(row["details"]), **{name: row[name] for name in columns}}
