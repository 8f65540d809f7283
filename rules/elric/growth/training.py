"""Spending skill points on ranks."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome
from rules.core.values import Name, name_key
from rules.elric.checks import bonuses
from rules.elric.data.levels import rank_limit
from rules.elric.growth.wording import ranks_text
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import ElricSkill
from rules.elric.table import ElricScene, ElricTable
from rules.errors import Refusal
from rules.shared.support.wording import counted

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


def spend_points(scene: ElricScene, inputs: SpendPoints) -> Outcome:
    """Buy ranks at one skill point each, up to level + 3 in a skill."""
    sheet = scene.sheets[inputs.character]
    wanted = ranks_wanted(sheet, scene.table, inputs)
    if not wanted:
        raise Refusal("Add at least one rank to a skill.", "ranks")
    return Outcome(
        text=f"{sheet.name} spends {counted(sum(wanted.values()), 'skill point')}: {ranks_text(wanted)}.",
        sheets=[buy_ranks(sheet, wanted)],
    )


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
        needed = sheet.level - room_in(sheet, name)
        if needed in sheet.levels_taken:
            sheet = sheet.but(ranks_need={**sheet.ranks_need, key: needed})
    return sheet.but(skill_points=sheet.skill_points - cost)


def room_in(sheet: ElricSheet, name: str) -> int:
    """How many more ranks skill points can buy. Ranks from Law stand outside the limit."""
    skill = sheet.skills.get(name_key(name))
    return max(0, rank_limit(sheet.level) - (skill.bought if skill else 0))


def with_ranks(sheet: ElricSheet, name: str, ranks: int, *, from_law: bool = False) -> ElricSheet:
    skill = sheet.skills.get(name_key(name)) or ElricSkill.model_construct(name=name, value=0)
    if from_law:
        skill = skill.but(from_law=skill.from_law + ranks)
    return sheet.with_skill(skill.but(value=skill.value + ranks))


def ranks_wanted(sheet: ElricSheet, table: ElricTable, inputs: SpendPoints) -> dict[str, int]:
    """Ranks by each skill's proper name, however it was typed."""
    asked = [(name, ranks, "ranks") for name, ranks in inputs.ranks.items()]
    asked += [(inputs.new_skill, inputs.new_ranks, "new_skill")] if inputs.new_skill else []
    wanted: dict[str, int] = {}
    for name, ranks, field in asked:
        if ranks:
            proper = bonuses.skill_named(sheet, table, name, field).name
            wanted[proper] = wanted.get(proper, 0) + ranks
    return wanted


def fill_skills(sheet: ElricSheet, names: Iterable[str]) -> dict[str, int]:
    """Ranks that take each skill in turn to its limit, for as long as the points last."""
    wanted: dict[str, int] = {}
    for name in dict.fromkeys(names):
        if ranks := min(room_in(sheet, name), sheet.skill_points - sum(wanted.values())):
            wanted[name] = ranks
    return wanted


def usual_ranks(sheet: ElricSheet, table: ElricTable) -> dict[str, int]:
    """The skills already trained, then the personality's, then those of the best abilities."""
    rest = sorted(bonuses.skills_of(sheet, table), key=lambda definition: -sheet.scores[definition.ability])
    trained = sorted(sheet.skills.values(), key=lambda skill: -skill.value)
    return fill_skills(sheet, [*(s.name for s in trained), *sheet.favored_skills, *(k.name for k in rest)])


def spend_usually(scene: ElricScene, inputs: ForCharacter) -> Outcome:
    """Spend every skill point: on trained skills, the personality's, then those of the best abilities."""
    sheet = scene.sheets[inputs.character]
    wanted = usual_ranks(sheet, scene.table)
    if not wanted:
        raise Refusal(f"{sheet.name} has no skill points to spend.", "character")
    return spend_points(scene, SpendPoints(character=sheet.id, ranks=wanted))
