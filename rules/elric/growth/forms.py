"""The forms and previews of experience, levels and benefits."""

from rules.core.alignment import Side
from rules.core.view import Choice, Form
from rules.elric.data import levels
from rules.elric.data.levels import Ability
from rules.elric.forms import Known, for_sheet
from rules.elric.growth.benefits import lowest_abilities
from rules.elric.growth.experience import AwardExperience, shared_out
from rules.elric.growth.feat_forms import feat_choices
from rules.elric.growth.level_up import LevelUp, next_level_taken
from rules.elric.growth.skill_forms import skill_choices
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.shared.support.party import living_heroes
from rules.shared.support.wording import counted, listed


def award_form(scene: ElricScene, known: Known) -> Form:
    party = scene.party()
    choices = [Choice(s.id, s.name, f"Level {s.level}, {s.total_experience:,} experience") for s in party]
    return Form(
        submit="Award",
        choices={"characters": choices},
        initial={"characters": living_heroes(scene), "points": 300},
    )


def award_preview(scene: ElricScene, inputs: AwardExperience) -> list[str]:
    share, sheets = shared_out(scene, inputs)
    return [
        f"{sheet.name}: +{share:,}, to {sheet.total_experience:,}"
        + (f", enough for level {sheet.level + sheet.levels_waiting}." if sheet.levels_waiting else ".")
        for sheet in sheets
    ]


@for_sheet
def level_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    level = sheet.level + 1
    offered = {"ability": levels.brings_ability(level), "feat": levels.brings_feat(level)}
    return Form(
        intro="Hit points don't grow with level. You spend the new skill points next.",
        submit=f"Take level {level}",
        choices={"ability": ability_choices(sheet), "feat": feat_choices(sheet, scene.table)},
        hide=[field for field, due in offered.items() if not due],
    )


def level_preview(scene: ElricScene, inputs: LevelUp) -> list[str]:
    after, gains = next_level_taken(scene.sheet(inputs.character), scene.table, inputs)
    return [f"Level {after.level} brings {listed(gains)}."]


def ability_choices(sheet: ElricSheet) -> list[Choice]:
    choices = []
    for ability in Ability:
        score = sheet.scores[ability]
        hint = "Raises the modifier" if score % 2 else ""
        choices.append(Choice(ability, f"{ability.label} {score} → {score + 1}", hint))
    return choices


@for_sheet
def law_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    return Form(
        intro=f"{counted(sheet.alignment.benefits(Side.LAW), 'Law benefit')} to spend. The rank limit "
        "doesn't apply, and your Law total stays as it is.",
        submit="Add the ranks",
        choices={"skill": skill_choices(sheet, scene.table, limited=False)},
    )


@for_sheet
def neutral_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    lowest = lowest_abilities(sheet)
    choices = [Choice(a, f"{a.label} {sheet.scores[a]} → {sheet.scores[a] + 1}") for a in lowest]
    return Form(submit="Raise it", choices={"ability": choices}, initial={"ability": lowest[0].value})


@for_sheet
def raise_ability_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    return Form(choices={"ability": ability_choices(sheet)})
