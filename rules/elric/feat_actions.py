"""Taking feats, and writing new ones."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Annotated, Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.values import Frozen, Line, Name, name_key
from rules.core.view import Choice, Form
from rules.elric import feats
from rules.elric.bonuses import skills_of
from rules.elric.d20 import ElricScene
from rules.elric.feats import Bonuses, Feat
from rules.elric.forms import MAKING_OR_PLAYING, Known, for_sheet
from rules.elric.gear import UNARMED, WARES, Group, Kind
from rules.elric.levels import Ability, Save
from rules.elric.sheet import ElricSheet
from rules.elric.skills import SKILLS, find_skill
from rules.elric.table import ElricTable
from rules.elric.words import counted, listed, signed
from rules.errors import Refusal

GENERAL_TARGETS = (feats.ATTACKS, feats.PARRIES, feats.DAMAGE, feats.INITIATIVE, feats.HIT_POINTS)


def weapon_names(table: ElricTable) -> list[str]:
    wares = {**WARES, **table.wares}.values()
    return sorted([UNARMED.name, *(ware.name for ware in wares if ware.kind == Kind.WEAPON)])


def offered_feats(sheet: ElricSheet, table: ElricTable) -> Iterator[tuple[str, Feat]]:
    """Every feat that the campaign has, under its heading."""
    yield from (("This campaign's", feat) for feat in table.feats.values())
    yield from (("General", feat) for feat in feats.PLAIN_FEATS.values())
    yield from ((feats.PROFICIENCY, feats.proficiency(group)) for group in Group)
    yield from ((feats.WEAPON_FOCUS, feats.weapon_focus(name)) for name in weapon_names(table))
    yield from ((feats.SKILL_FOCUS, feats.skill_focus(kind.name)) for kind in skills_of(sheet, table))


def feat_choices(sheet: ElricSheet, table: ElricTable) -> list[Choice]:
    return [
        Choice(feat.name, feat.name, describe(feat), group=heading)
        for heading, feat in offered_feats(sheet, table)
        if feat == feats.TOUGHNESS or not sheet.has(feat)
    ]


def describe(feat: Feat) -> str:
    """A built-in feat's note tells its bonuses. Any other's are spelled out."""
    if feats.built_in(feat.name) == feat or not feat.bonuses:
        return feat.note
    return f"{feat.note} ({listed(f'{signed(bonus)} {to}' for to, bonus in feat.bonuses.items())})".strip()


def new_feat(sheet: ElricSheet, table: ElricTable, name: str) -> Feat:
    feat = next((f for _, f in offered_feats(sheet, table) if name_key(f.name) == name_key(name)), None)
    if feat is None:
        raise Refusal(f"There is no feat called {name}. You can write one for the GM to approve.", "feat")
    if feat == feats.TOUGHNESS and sheet.has(feat):
        again = (feat.but(name=f"{feats.TOUGHNESS.name} ({times})") for times in count(2))
        return next(another for another in again if not sheet.has(another))
    if sheet.has(feat):
        raise Refusal(f"{sheet.name} already has {feat.name}.", "feat")
    return feat


def pick_feat(sheet: ElricSheet, feat: Feat) -> ElricSheet:
    if sheet.feat_picks < 1:
        raise Refusal(f"{sheet.name} has no feat to choose. One comes at every third level.", "feat")
    return sheet.with_feat(feat).but(feat_picks=sheet.feat_picks - 1)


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
    after = sheet.but(feats=without(sheet.feats, feat))
    return Outcome(text=f"{sheet.name} loses the feat {feat.name}.", sheets=[after])


def without(named: Mapping[str, Feat], feat: Feat) -> dict[str, Feat]:
    return {key: kept for key, kept in named.items() if key != name_key(feat.name)}


@for_sheet
def take_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    intro = f"{counted(sheet.feat_picks, 'feat')} to choose." if sheet.feat_picks else ""
    return Form(intro=intro, choices={"feat": feat_choices(sheet, scene.table)})


@for_sheet
def remove_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    return Form(choices={"feat": [Choice(feat.name, feat.name) for feat in sheet.feats.values()]})


def take_preview(scene: ElricScene, inputs: ChooseFeat) -> list[str]:
    return [describe(new_feat(scene.sheets[inputs.character], scene.table, inputs.feat))]


class Bonus(Frozen):
    to: Name = Field(title="Bonus to", description="A skill, an ability, a save, a weapon, attacks, damage…")
    amount: int = Field(default=1, ge=-100, le=100, title="Amount")


class WriteFeat(Frozen):
    name: Name = Field(title="Name")
    note: Line = Field(default="", title="What it does")
    bonuses: Annotated[list[Bonus], Field(max_length=20)] = Field(default=[], title="Bonuses to rolls")


def bonus_targets(table: ElricTable) -> list[str]:
    return [
        *(target.capitalize() for target in GENERAL_TARGETS),
        *(word.label for word in (*Save, *Ability)),
        *sorted(kind.name for kind in (*SKILLS.values(), *table.skills.values())),
        *weapon_names(table),
    ]


def written(feat: WriteFeat, table: ElricTable, field: str = "bonuses") -> Feat:
    """A bonus to something that is never rolled would silently do nothing, so it is refused."""
    targets = {name_key(target) for target in bonus_targets(table)}
    bonuses: Bonuses = {}
    for bonus in feat.bonuses:
        skill = find_skill(bonus.to, table.skills)
        key = name_key(skill.name if skill else bonus.to)
        if not skill and key not in targets:
            general = listed(GENERAL_TARGETS, "or")
            raise Refusal(f"{bonus.to} is not a skill, an ability, a save, a weapon, {general}.", field)
        bonuses[key] = bonuses.get(key, 0) + bonus.amount
    return Feat.model_construct(name=feat.name, note=feat.note, bonuses=bonuses)


def write_feat(scene: ElricScene, inputs: WriteFeat) -> Outcome:
    """Add a feat to the campaign's list. A player's waits for the GM's approval."""
    if feats.built_in(inputs.name):
        raise Refusal(f"{inputs.name} is built in. Choose another name.", "name")
    table, feat = scene.table, written(inputs, scene.table)
    if scene.actor.gm:
        return _listing(table, feat)
    if name_key(feat.name) in {**table.feats, **table.proposed_feats}:
        raise Refusal(f"There is already a feat called {feat.name}.", "name")
    return Outcome(
        text=f"{scene.actor.name} proposes the feat {feat.name}. {describe(feat)}".strip(),
        table=table.but(proposed_feats={**table.proposed_feats, name_key(feat.name): feat}),
    )


def _listing(table: ElricTable, feat: Feat) -> Outcome:
    listed_feats = {**table.feats, name_key(feat.name): feat}
    return Outcome(
        text=f"{feat.name} joins the list of feats. {describe(feat)}".strip(),
        table=table.but(feats=listed_feats, proposed_feats=without(table.proposed_feats, feat)),
    )


def write_form(scene: ElricScene, known: Known) -> Form:
    intro = "Characters can then take it." if scene.actor.gm else "Once the GM approves it, you can take it."
    return Form(intro=intro, suggestions={"bonuses.to": bonus_targets(scene.table)})


class JudgeFeat(Frozen):
    feat: Name = Field(title="Feat")
    approve: bool = Field(default=True, title="Approve it")


def judge_feat(scene: ElricScene, inputs: JudgeFeat) -> Outcome:
    """Approve or decline a feat that a player proposed."""
    feat = scene.table.proposed_feats.get(name_key(inputs.feat))
    if feat is None:
        raise Refusal(f"No feat called {inputs.feat} is waiting.", "feat")
    if inputs.approve:
        return _listing(scene.table, feat)
    table = scene.table.but(proposed_feats=without(scene.table.proposed_feats, feat))
    return Outcome(text=f"The feat {feat.name} is declined.", table=table)


ACTIONS: list[Action[Any]] = [
    Action(
        name="take-feat",
        title="Take a feat",
        inputs=ChooseFeat,
        who=Who.OWNER,
        run=take_feat,
        form=take_form,
        preview=take_preview,
        stages=MAKING_OR_PLAYING,
    ),
    Action(
        name="grant-feat", title="Grant a feat", inputs=ChooseFeat, who=Who.GM, run=grant_feat, form=take_form
    ),
    Action(
        name="remove-feat",
        title="Remove a feat",
        inputs=ChooseFeat,
        who=Who.GM,
        run=remove_feat,
        form=remove_form,
    ),
    Action(
        name="write-feat",
        title="Write a feat",
        inputs=WriteFeat,
        who=Who.PLAYER,
        run=write_feat,
        form=write_form,
    ),
    Action(name="judge-feat", title="Answer a proposed feat", inputs=JudgeFeat, who=Who.GM, run=judge_feat),
]
