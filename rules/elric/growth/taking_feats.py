"""Taking feats, and the GM granting and removing them."""

from collections.abc import Iterator
from itertools import count

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome
from rules.core.values import Name, name_key
from rules.elric.checks.bonuses import skills_of
from rules.elric.data import feats
from rules.elric.data.equipment import UNARMED, Group, Kind
from rules.elric.data.feats import Feat
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, ElricTable
from rules.errors import Refusal
from rules.shared.support.naming import named, without


class ChooseFeat(ForCharacter):
    feat: Name = Field(title="Feat")


def take_feat(scene: ElricScene, inputs: ChooseFeat) -> Outcome:
    """Take a feat that a level or the race has earned. Name its subject in brackets: Skill Focus (Climb)."""
    sheet = scene.sheets[inputs.character]
    feat = new_feat(sheet, scene.table, inputs.feat)
    return Outcome(text=f"{sheet.name} takes the feat {feat.name}.", sheets=[pick_feat(sheet, feat)])


def grant_feat(scene: ElricScene, inputs: ChooseFeat) -> Outcome:
    """Give a character a feat, over and above those earned."""
    sheet = scene.sheets[inputs.character]
    feat = new_feat(sheet, scene.table, inputs.feat)
    return Outcome(text=f"{sheet.name} is granted the feat {feat.name}.", sheets=[sheet.with_feat(feat)])


def remove_feat(scene: ElricScene, inputs: ChooseFeat) -> Outcome:
    """Take a feat off a sheet."""
    sheet = scene.sheets[inputs.character]
    feat = sheet.feats.get(name_key(inputs.feat))
    if feat is None:
        raise Refusal(f"{sheet.name} has no feat called {inputs.feat}.", "feat")
    after = sheet.but(feats=without(sheet.feats, name_key(feat.name)))
    return Outcome(text=f"{sheet.name} loses the feat {feat.name}.", sheets=[after])


def weapon_names(table: ElricTable) -> list[str]:
    wares = table.catalog.values()
    return sorted([UNARMED.name, *(ware.name for ware in wares if ware.kind == Kind.WEAPON)])


def offered_feats(sheet: ElricSheet, table: ElricTable) -> Iterator[tuple[str, Feat]]:
    """Every feat that the campaign has, under its heading."""
    yield from (("This campaign's", feat.as_taken) for feat in table.feats.values())
    yield from (("General", feat) for feat in feats.PLAIN_FEATS.values())
    yield from ((feats.PROFICIENCY, feats.proficiency(group)) for group in Group)
    yield from ((feats.WEAPON_FOCUS, feats.weapon_focus(name)) for name in weapon_names(table))
    yield from (
        (feats.SKILL_FOCUS, feats.skill_focus(definition.name)) for definition in skills_of(sheet, table)
    )


def another_toughness(sheet: ElricSheet) -> Feat:
    again = (feats.TOUGHNESS.but(name=f"{feats.TOUGHNESS.name} ({times})") for times in count(2))
    return next(another for another in again if not sheet.has(another))


def new_feat(sheet: ElricSheet, table: ElricTable, name: str) -> Feat:
    feat = named({name_key(each.name): each for _, each in offered_feats(sheet, table)}, name)
    if feat is None:
        raise Refusal(f"There is no feat called {name}. You can write one for the GM to approve.", "feat")
    if feat == feats.TOUGHNESS and sheet.has(feat):
        return another_toughness(sheet)
    if sheet.has(feat):
        raise Refusal(f"{sheet.name} already has {feat.name}.", "feat")
    return feat


def pick_feat(sheet: ElricSheet, feat: Feat) -> ElricSheet:
    if sheet.feat_picks < 1:
        raise Refusal(f"{sheet.name} has no feat to choose. One comes at every third level.", "feat")
    return sheet.with_feat(feat).but(feat_picks=sheet.feat_picks - 1)
