"""How far a character in the making has come, and the sheet that its rolls and choices give."""

from collections.abc import Mapping
from enum import IntEnum

from rules.core.action import ForCharacter
from rules.core.alignment import BySide
from rules.elric.data import feats
from rules.elric.data.levels import Ability, skill_points_at
from rules.elric.data.origins import PERSONALITIES, RACES, Race, adjusted
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import Making
from rules.elric.table import ElricScene
from rules.errors import Refusal


class GuidedStep(IntEnum):
    """Each is numbered by how many steps must come before it."""

    ROLL = 0
    ARRANGE = 1
    RACE = 2
    PERSONALITY = 3
    PATH = 4
    FORTUNE = 5
    FINISH = 6


def creation_state(sheet: ElricSheet) -> Making:
    return sheet.making or Making()


def progress(sheet: ElricSheet) -> Mapping[str, bool]:
    """The steps that must be taken, in order, and whether each has been."""
    state = creation_state(sheet)
    return {
        "roll the abilities": bool(state.rolls),
        "arrange the abilities": bool(state.arranged),
        "choose a race": bool(sheet.race),
        "choose a personality": bool(sheet.personality),
        "choose a path": state.path_chosen,
        "choose an alignment to favor, or none": state.fortune_rolled,
    }


def ready_for(scene: ElricScene, inputs: ForCharacter, step: GuidedStep) -> ElricSheet:
    sheet = scene.sheets[inputs.character]
    for name, done in list(progress(sheet).items())[:step]:
        if not done:
            raise Refusal(f"First {name}.")
    return sheet


def rebuilt(sheet: ElricSheet) -> ElricSheet:
    """The sheet as its rolls and choices make it, with no skill point, feat or benefit yet spent."""
    state, alignment = creation_state(sheet), sheet.alignment
    race = sheet.race or Race.HUMAN
    scores = adjusted(state.arranged, race)
    sheet = sheet.but(
        scores=scores,
        skills={},
        feats={},
        grimoire={},
        feat_picks=1 + RACES[race].bonus_feats if sheet.race else 0,
        skill_points=skill_points_at(1, sheet.path, scores[Ability.INTELLIGENCE]) if state.path_chosen else 0,
        alignment=alignment.with_magic(-alignment.from_magic).but(spent=BySide()),
    )
    if sheet.personality and PERSONALITIES[sheet.personality].brawl:
        sheet = sheet.with_feat(feats.BRAWL)
    if state.weapon_group:
        sheet = sheet.with_feat(feats.proficiency(state.weapon_group))
    return sheet.with_maximums(sheet.natural_life, scores[Ability.POWER])


def has_spent(sheet: ElricSheet) -> bool:
    return bool(creation_state(sheet).arranged) and rebuilt(sheet).settled() != sheet
