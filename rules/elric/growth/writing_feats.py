"""A group's own feats, which a player proposes or a GM writes."""

from typing import Annotated

from pydantic import Field

from rules.core.outcome import Outcome
from rules.core.validation import validate
from rules.core.values import Frozen, Line, Name, name_key
from rules.elric.data import feats
from rules.elric.data.feats import Bonuses, Feat
from rules.elric.data.levels import Ability, Save
from rules.elric.data.skills import SKILLS, find_skill
from rules.elric.growth.taking_feats import weapon_names
from rules.elric.growth.wording import feat_text
from rules.elric.table import ElricScene, ElricTable, OwnFeat
from rules.errors import Refusal
from rules.shared.support.naming import without
from rules.shared.support.prepared import discreet, is_prepared
from rules.shared.support.stale_edits import FromPage, revised
from rules.shared.support.waiting import key_from
from rules.shared.support.wording import listed

GENERAL_TARGETS = (feats.ATTACKS, feats.PARRIES, feats.DAMAGE, feats.INITIATIVE, feats.HIT_POINTS)


class Bonus(Frozen):
    to: Name = Field(title="Bonus to", description="A skill, an ability, a save, a weapon, attacks, damage…")
    amount: int = Field(default=1, ge=-100, le=100, title="Amount")


class WriteFeat(Frozen):
    name: Name = Field(title="Name")
    note: Line = Field(default="", title="What it does")
    bonuses: Annotated[list[Bonus], Field(max_length=20)] = Field(default=[], title="Bonuses to rolls")


class SaveFeat(FromPage, WriteFeat):
    offer: bool = Field(
        default=False,
        title="Offer it to the players",
        description="Until you do, only GMs see it in the list, and can grant it.",
    )


def write_feat(scene: ElricScene, inputs: SaveFeat) -> Outcome:
    """Add a feat to the campaign's list; a player's waits for approval. A GM can change one's fields.

    A GM's new feat is listed for players only once it is sent with `offer`.
    """
    if feats.built_in(inputs.name):
        raise Refusal(f"{inputs.name} is built in. Choose another name.", "name")
    wanted: WriteFeat = inputs
    if present := feat_to_change(scene, inputs.name):
        wanted = validate(WriteFeat, revised(inputs, inputs, present, name_key(present.name)))
    table, feat = scene.table, checked_feat(wanted, scene.table)
    if scene.actor.gm:
        offered = inputs.offer or is_offered(scene, name_key(feat.name))
        return discreet(scene, _listing(table, feat) if offered else _preparing(table, feat))
    if name_key(feat.name) in {**table.feats, **table.proposed_feats}:
        raise Refusal(f"There is already a feat called {feat.name}.", "name")
    return Outcome(
        text=f"{scene.actor.name} proposes the feat {feat.name}. {feat_text(feat)}".strip(),
        table=table.but(proposed_feats={**table.proposed_feats, name_key(feat.name): feat}),
    )


class JudgeFeat(Frozen):
    feat: Name = Field(title="Feat")
    approve: bool = Field(default=True, title="Approve it")
    proposal: Line = Field(
        default="", description="From a waiting item's button, so that no other is judged."
    )


def judge_feat(scene: ElricScene, inputs: JudgeFeat) -> Outcome:
    """Approve or decline a feat that a player proposed."""
    feat = scene.table.proposed_feats.get(name_key(inputs.feat))
    if feat is None:
        raise Refusal(f"No feat called {inputs.feat} is waiting.", "feat")
    if inputs.proposal not in ("", key_from(feat.tree())):
        raise Refusal(f"That proposal has already been answered. Read the new one for {feat.name}.")
    if inputs.approve:
        if is_prepared(scene, "feats", name_key(feat.name)):
            raise Refusal(
                f"You have prepared a feat called {feat.name}. Offer yours, or decline this.", "feat"
            )
        return _listing(scene.table, feat)
    table = scene.table.but(proposed_feats=without(scene.table.proposed_feats, name_key(feat.name)))
    return Outcome(text=f"The feat {feat.name} is declined.", table=table)


def bonus_targets(table: ElricTable) -> list[str]:
    return [
        *(target.capitalize() for target in GENERAL_TARGETS),
        *(word.label for word in (*Save, *Ability)),
        *sorted(definition.name for definition in (*SKILLS.values(), *table.skills.values())),
        *weapon_names(table),
    ]


def checked_feat(feat: WriteFeat, table: ElricTable, field: str = "bonuses") -> Feat:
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


def feat_to_change(scene: ElricScene, name: str) -> WriteFeat | None:
    """The listed feat that a GM would change by writing this name."""
    feat = scene.table.feats.get(name_key(name))
    if feat is None or not scene.actor.gm:
        return None
    names = {name_key(target): target for target in bonus_targets(scene.table)}
    bonuses = [
        Bonus.model_construct(to=names.get(to, to), amount=amount) for to, amount in feat.bonuses.items()
    ]
    return WriteFeat.model_construct(name=feat.name, note=feat.note, bonuses=bonuses)


def is_offered(scene: ElricScene, key: str) -> bool:
    return key in scene.table.feats and not is_prepared(scene, "feats", key)


def _preparing(table: ElricTable, feat: Feat) -> Outcome:
    own = OwnFeat.model_construct(**dict(feat), prepared=True)
    return Outcome(
        text=f"{feat.name} is prepared, and the players don't know of it. {feat_text(feat)}".strip(),
        table=table.but(feats={**table.feats, name_key(feat.name): own}),
    )


def _listing(table: ElricTable, feat: Feat) -> Outcome:
    listed_feats = {**table.feats, name_key(feat.name): OwnFeat.model_construct(**dict(feat))}
    return Outcome(
        text=f"{feat.name} joins the list of feats. {feat_text(feat)}".strip(),
        table=table.but(
            feats=listed_feats, proposed_feats=without(table.proposed_feats, name_key(feat.name))
        ),
    )
