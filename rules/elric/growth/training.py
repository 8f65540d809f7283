"""Spending skill points on ranks."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Need
from rules.core.validation import validate
from rules.core.values import Frozen, Name, name_key
from rules.core.view import Choice, Form
from rules.elric.checks import bonuses
from rules.elric.checks.d20 import ElricScene
from rules.elric.data.levels import Ability, rank_limit
from rules.elric.data.skills import SkillKind, find_skill
from rules.elric.forms import MAKING_OR_PLAYING, Known, for_sheet
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import ElricSkill
from rules.elric.table import ElricTable
from rules.errors import Refusal
from rules.shared.support.stale_edits import FromPage, named_page_fields, revised
from rules.shared.support.wording import counted, listed, signed

Ranks = Annotated[int, Field(ge=0, le=100)]


class SpendPoints(ForCharacter):
    ranks: Annotated[dict[Name, Ranks], Field(max_length=250)] = Field(
        default={}, title="Ranks to add", description="Each costs one skill point."
    )
    new_skill: Name | None = Field(
        default=None,
        title="Another field or language",
        description="Such as Knowledge (Dragons) or Other Language (High Speech).",
    )
    new_ranks: Ranks = Field(default=1, title="Ranks in it")


def room_in(sheet: ElricSheet, name: str) -> int:
    """How many more ranks skill points can buy. Ranks from Law stand outside the limit."""
    skill = sheet.skills.get(name_key(name))
    return max(0, rank_limit(sheet.level) - (skill.bought if skill else 0))


def with_ranks(sheet: ElricSheet, name: str, ranks: int, *, from_law: bool = False) -> ElricSheet:
    skill = sheet.skills.get(name_key(name)) or ElricSkill.model_construct(name=name, value=0)
    return sheet.with_skill(skill.but(value=skill.value + ranks, from_law=skill.from_law + ranks * from_law))


def buy_ranks(sheet: ElricSheet, wanted: Mapping[str, int]) -> ElricSheet:
    cost = sum(wanted.values())
    if cost > sheet.skill_points:
        has = counted(sheet.skill_points, "skill point")
        raise Refusal(
            f"That costs {cost}, and {sheet.name} has {has}: {cost - sheet.skill_points} too many.", "ranks"
        )
    for name, ranks in wanted.items():
        if ranks > room_in(sheet, name):
            limit = f"At level {sheet.level} the limit is {rank_limit(sheet.level)} ranks"
            raise Refusal(f"{limit}, so {name} has room for {room_in(sheet, name)} more.", "ranks")
        sheet, key = with_ranks(sheet, name, ranks), name_key(name)
        if (needed := sheet.level - room_in(sheet, name)) in sheet.levels_taken:
            sheet = sheet.but(ranks_need={**sheet.ranks_need, key: needed})
    return sheet.but(skill_points=sheet.skill_points - cost)


def _wanted(sheet: ElricSheet, table: ElricTable, inputs: SpendPoints) -> dict[str, int]:
    """Ranks by each skill's proper name, however it was typed."""
    asked = [(name, ranks, "ranks") for name, ranks in inputs.ranks.items()]
    asked += [(inputs.new_skill, inputs.new_ranks, "new_skill")] if inputs.new_skill else []
    wanted: dict[str, int] = {}
    for name, ranks, field in asked:
        if ranks:
            proper = bonuses.skill_named(sheet, table, name, field).name
            wanted[proper] = wanted.get(proper, 0) + ranks
    return wanted


def ranks_text(wanted: Mapping[str, int]) -> str:
    return listed(f"{name} {signed(ranks)}" for name, ranks in wanted.items())


def spend_points(scene: ElricScene, inputs: SpendPoints) -> Outcome:
    """Buy ranks at one skill point each, up to level + 3 in a skill."""
    sheet = scene.sheets[inputs.character]
    wanted = _wanted(sheet, scene.table, inputs)
    if not wanted:
        raise Refusal("Add at least one rank to a skill.", "ranks")
    return Outcome(
        text=f"{sheet.name} spends {counted(sum(wanted.values()), 'skill point')}: {ranks_text(wanted)}.",
        sheets=[buy_ranks(sheet, wanted)],
    )


def spend_preview(scene: ElricScene, inputs: SpendPoints) -> list[str]:
    sheet = scene.sheets[inputs.character]
    after = buy_ranks(sheet, _wanted(sheet, scene.table, inputs))
    return [f"{after.skill_points} of {counted(sheet.skill_points, 'skill point')} left."]


def skill_choices(sheet: ElricSheet, table: ElricTable, *, limited: bool) -> list[Choice]:
    """The character's own skills first."""
    own: list[Choice] = []
    rest: list[Choice] = []
    for kind in bonuses.skills_of(sheet, table):
        ranks, room = bonuses.ranks(sheet, kind.name), room_in(sheet, kind.name)
        hint = f"Now {signed(bonuses.total(bonuses.skill_terms(sheet, table, kind)))}"
        hint += f", with {counted(ranks, 'rank')}" if ranks else ""
        hint += f". Room for {room}." if limited else "."
        closed = "At the rank limit." if limited and not room else ""
        if ranks or kind.name in sheet.favored_skills:
            own.append(Choice(kind.name, kind.name, hint, closed, "Your skills"))
        else:
            rest.append(Choice(kind.name, kind.name, hint, closed, "Untrained"))
    return own + rest


@for_sheet
def spend_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    return Form(
        intro=f"{counted(sheet.skill_points, 'skill point')} to spend, and at most {rank_limit(sheet.level)} "
        "ranks in a skill. Points that you leave will keep, and can pay for spells.",
        submit="Buy these ranks",
        choices={"ranks": skill_choices(sheet, scene.table, limited=True)},
        more=("new_skill", "new_ranks"),
    )


def fill_skills(sheet: ElricSheet, names: Iterable[str]) -> dict[str, int]:
    """Ranks that take each skill in turn to its limit, for as long as the points last."""
    wanted: dict[str, int] = {}
    for name in dict.fromkeys(names):
        if ranks := min(room_in(sheet, name), sheet.skill_points - sum(wanted.values())):
            wanted[name] = ranks
    return wanted


def usual_ranks(sheet: ElricSheet, table: ElricTable) -> dict[str, int]:
    """The skills already trained, then the personality's, then those of the best abilities."""
    rest = sorted(bonuses.skills_of(sheet, table), key=lambda kind: -sheet.scores[kind.ability])
    trained = sorted(sheet.skills.values(), key=lambda skill: -skill.value)
    return fill_skills(sheet, [*(s.name for s in trained), *sheet.favored_skills, *(k.name for k in rest)])


def spend_usually(scene: ElricScene, inputs: ForCharacter) -> Outcome:
    """Spend every skill point: on trained skills, the personality's, then those of the best abilities."""
    sheet = scene.sheets[inputs.character]
    wanted = usual_ranks(sheet, scene.table)
    if not wanted:
        raise Refusal(f"{sheet.name} has no skill points to spend.", "character")
    return spend_points(scene, SpendPoints(character=sheet.id, ranks=wanted))


def usual_preview(scene: ElricScene, inputs: ForCharacter) -> list[str]:
    wanted = usual_ranks(scene.sheets[inputs.character], scene.table)
    return [f"{ranks_text(wanted)}."] if wanted else []


class AddedSkill(Frozen):
    name: Name = Field(title="Name")
    ability: Ability = Field(title="Ability")
    armor_penalty: bool = Field(default=False, title="It takes the armor check penalty")


class AddSkill(FromPage, AddedSkill):
    pass


def _added(scene: ElricScene, name: str) -> AddedSkill | None:
    kind = scene.table.skills.get(name_key(name))
    if kind is None:
        return None
    return AddedSkill(name=kind.name, ability=kind.ability, armor_penalty=bool(kind.armor_penalties))


def add_skill_form(scene: ElricScene, known: Known) -> Form:
    skill = _added(scene, str(known.get("name")))
    initial, hide = named_page_fields(known, AddedSkill, skill)
    if skill:
        initial |= skill.model_dump(mode="json", exclude={"name"})
    return Form(initial=initial, hide=hide)


def add_skill(scene: ElricScene, inputs: AddSkill) -> Outcome:
    """Add a skill to the campaign's list, or change one that was added."""
    if find_skill(inputs.name, {}):
        raise Refusal(f"{inputs.name} is already a skill.", "name")
    wanted: AddedSkill = inputs
    if present := _added(scene, inputs.name):
        wanted = validate(AddedSkill, revised(inputs, inputs, present, name_key(present.name)))
    kind = SkillKind(name=wanted.name, ability=wanted.ability, armor_penalties=int(wanted.armor_penalty))
    return Outcome(
        text=f"{kind.name} ({kind.ability.label}) joins the list of skills.",
        table=scene.table.but(skills={**scene.table.skills, name_key(kind.name): kind}),
    )


ACTIONS: list[Action[Any]] = [
    Action(
        name="spend-skill-points",
        title="Spend skill points",
        inputs=SpendPoints,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=spend_points,
        form=spend_form,
        preview=spend_preview,
        stages=MAKING_OR_PLAYING,
    ),
    Action(
        name="auto-skill-points",
        title="Spend my skill points for me",
        inputs=ForCharacter,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=spend_usually,
        form=lambda scene, known: Form(submit="Spend them like this"),
        preview=usual_preview,
        stages=MAKING_OR_PLAYING,
    ),
    Action(
        name="add-skill",
        title="Add a skill to the list",
        inputs=AddSkill,
        who=Who.GM,
        run=add_skill,
        form=add_skill_form,
    ),
]
