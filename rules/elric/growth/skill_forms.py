"""The forms and previews that buy ranks and add skills."""

from rules.core.action import ForCharacter
from rules.core.view import Choice, Form
from rules.elric.checks import bonuses
from rules.elric.data.levels import rank_limit
from rules.elric.forms import Known, for_sheet
from rules.elric.growth.adding_skills import AddedSkill, added_skill
from rules.elric.growth.training import SpendPoints, buy_ranks, ranks_wanted, room_in, usual_ranks
from rules.elric.growth.wording import ranks_text
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, ElricTable
from rules.shared.support.stale_edits import named_page_fields
from rules.shared.support.wording import counted, signed


@for_sheet
def spend_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    return Form(
        intro=f"{counted(sheet.skill_points, 'skill point')} to spend, and at most {rank_limit(sheet.level)} "
        "ranks in a skill. Points that you leave will keep, and can pay for spells.",
        submit="Buy these ranks",
        choices={"ranks": skill_choices(sheet, scene.table, limited=True)},
        more=("new_skill", "new_ranks"),
    )


def spend_preview(scene: ElricScene, inputs: SpendPoints) -> list[str]:
    sheet = scene.sheets[inputs.character]
    after = buy_ranks(sheet, ranks_wanted(sheet, scene.table, inputs))
    return [f"{after.skill_points} of {counted(sheet.skill_points, 'skill point')} left."]


def skill_choices(sheet: ElricSheet, table: ElricTable, *, limited: bool) -> list[Choice]:
    """The character's own skills first."""
    own: list[Choice] = []
    rest: list[Choice] = []
    for definition in bonuses.skills_of(sheet, table):
        ranks, room = bonuses.ranks(sheet, definition.name), room_in(sheet, definition.name)
        hint = f"Now {signed(bonuses.total(bonuses.skill_terms(sheet, table, definition)))}"
        hint += f", with {counted(ranks, 'rank')}" if ranks else ""
        hint += f". Room for {room}." if limited else "."
        closed = "At the rank limit." if limited and not room else ""
        if ranks or definition.name in sheet.favored_skills:
            own.append(Choice(definition.name, definition.name, hint, closed, "Your skills"))
        else:
            rest.append(Choice(definition.name, definition.name, hint, closed, "Untrained"))
    return own + rest


def usual_preview(scene: ElricScene, inputs: ForCharacter) -> list[str]:
    wanted = usual_ranks(scene.sheets[inputs.character], scene.table)
    return [f"{ranks_text(wanted)}."] if wanted else []


def add_skill_form(scene: ElricScene, known: Known) -> Form:
    skill = added_skill(scene, str(known.get("name")))
    initial, hide = named_page_fields(known, AddedSkill, skill)
    if skill:
        initial |= skill.model_dump(mode="json", exclude={"name"})
    return Form(initial=initial, hide=hide)


def usual_form(scene: ElricScene, known: Known) -> Form:
    return Form(submit="Spend them like this")
