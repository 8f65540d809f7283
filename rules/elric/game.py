"""D20 Elric, as the site sees it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.core.action import Action, as_paperwork
from rules.core.checks import CheckCall, PlannedCheck
from rules.core.effects import Effect, effect_key
from rules.core.game import (
    Creature,
    CreatureReading,
    Game,
    Initiative,
    PlainMove,
    Shares,
    SheetUpdate,
    TimePassed,
)
from rules.core.outcome import Outcome
from rules.core.sheet import Status
from rules.core.table import Ware
from rules.core.values import Frozen
from rules.core.view import Button, Chapter, Choice, CreationStep, Form, ListedSpell, Row, Section, Waiting
from rules.elric.afflictions.ability_damage import can_be_damaged, with_ability_damage
from rules.elric.afflictions.actions import ACTIONS as AFFLICTION_ACTIONS
from rules.elric.afflictions.display import confusion_buttons, saves_waiting
from rules.elric.bestiary import built_in, healing
from rules.elric.bestiary.actions import ACTIONS as BESTIARY_ACTIONS
from rules.elric.bestiary.forms import second_saves_waiting, special_attack_buttons, special_attack_sections
from rules.elric.bestiary.reader import read_pasted
from rules.elric.bestiary.special_attacks import finish_onset
from rules.elric.checks import bonuses
from rules.elric.checks.actions import ACTIONS as CHECKS_ACTIONS
from rules.elric.checks.d20 import StepRecorder, roll_unrecorded
from rules.elric.checks.planned import plan_check
from rules.elric.combat import creatures, resistance, wounds
from rules.elric.combat.actions import ACTIONS as COMBAT_ACTIONS
from rules.elric.combat.aftermath import aftermath
from rules.elric.combat.challenge import OMITS, challenge, experience_earned, plain_moves
from rules.elric.combat.gear import equip
from rules.elric.creation.actions import ACTIONS as CREATION_ACTIONS
from rules.elric.creation.steps import creation_steps
from rules.elric.creature_traits import ABILITY_NAMES
from rules.elric.data import conditions
from rules.elric.data.equipment import ElricWare
from rules.elric.data.levels import Ability, Save
from rules.elric.display.chapters import chapters
from rules.elric.display.chapters.characters import CREDIT
from rules.elric.display.fight import attacks_section, defense_section, fight_buttons
from rules.elric.display.gm import gm_sections
from rules.elric.display.growth import benefits_section, experience_row, level_section, waiting
from rules.elric.display.magic import magic_points_row, magic_sections
from rules.elric.display.printing import printed_sections
from rules.elric.display.rolls import (
    abilities_section,
    creature_skills_section,
    feats_section,
    origins_section,
    saves_section,
    skill_sections,
    statblock_section,
)
from rules.elric.display.spell_listing import listed_spells
from rules.elric.growth import benefits
from rules.elric.growth.actions import ACTIONS as GROWTH_ACTIONS
from rules.elric.magic.actions import ACTIONS as MAGIC_ACTIONS
from rules.elric.magic.awaited_saves import finish_spell
from rules.elric.magic.clock import time_passes
from rules.elric.paper import conversion
from rules.elric.paper.doubts import doubts
from rules.elric.paper.fields import ElricPaper
from rules.elric.paper.forms import paper_form
from rules.elric.shapes import SHAPES
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, ElricTable
from rules.shared import shared_actions, shared_chapters, shared_gm_sections, shared_sections, shared_waiting
from rules.shared.alignment.deeds import INSIGHT_AND_MILLION_SPHERES, SKILL_OVER_100


class Elric(Game[ElricSheet, ElricTable]):
    key = "elric"
    name = "D20 Elric"
    blurb = "Doomed heroes of the Young Kingdoms: d20 rolls, parries, and sorcery that feeds Chaos."
    credit = CREDIT
    life_name = "hit points"
    hazard_example = "6d6 fire, Reflex 15 for half"
    has_spell_list = True
    description_fields = {
        "homeland": "Homeland",
        "patron": "Patron",
        "appearance": "Appearance",
        "history": "History",
    }
    sheet_type = ElricSheet
    table_type = ElricTable
    paper_type = ElricPaper
    shapes = SHAPES
    creature_type = creatures.ElricCreature
    creatures_credit = built_in.CREDIT
    stat_block_format = "3.5"
    simulation_omits = OMITS
    ware_type = ElricWare

    def declare_actions(self) -> Iterable[Action[Any]]:
        return [
            *shared_actions(self),
            *as_paperwork(CREATION_ACTIONS, growth=True),
            *CHECKS_ACTIONS,
            *as_paperwork(GROWTH_ACTIONS, growth=True),
            *COMBAT_ACTIONS,
            *MAGIC_ACTIONS,
            *AFFLICTION_ACTIONS,
            *BESTIARY_ACTIONS,
        ]

    def from_paper(self, blank: ElricSheet, typed: Any, table: ElricTable) -> ElricSheet:
        return conversion.from_paper(blank, typed, table)

    def to_paper(self, sheet: ElricSheet, table: ElricTable) -> dict[str, Any]:
        return conversion.to_paper(sheet, table)

    def doubts(self, sheet: ElricSheet, table: ElricTable) -> Iterable[str]:
        return doubts(sheet, table)

    def paper_form(self, table: ElricTable) -> Form:
        return paper_form(table)

    def creation(self, scene: ElricScene, sheet: ElricSheet) -> Sequence[CreationStep]:
        return creation_steps(scene, sheet)

    def summary(self, sheet: ElricSheet) -> str:
        return sheet.summary

    def sections(self, scene: ElricScene, sheet: ElricSheet) -> Sequence[Section]:
        life, *shared = scene.reuse(shared_sections, sheet)
        both = [
            life,
            *scene.reuse(magic_sections, sheet),
            scene.reuse(abilities_section, sheet),
            scene.reuse(saves_section, sheet),
            attacks_section(scene, sheet),
            scene.reuse(defense_section, sheet),
        ]
        if sheet.statblock:
            return [
                *both,
                *special_attack_sections(scene, sheet),
                creature_skills_section(scene, sheet),
                statblock_section(sheet.statblock),
                *shared,
            ]
        return [
            *both,
            *scene.reuse(skill_sections, sheet),
            level_section(sheet),
            benefits_section(sheet),
            origins_section(sheet),
            *shared,
            feats_section(sheet),
        ]

    def printed_sections(self, scene: ElricScene, sheet: ElricSheet) -> Iterable[Section]:
        return printed_sections(scene, sheet)

    def glance(self, scene: ElricScene, sheet: ElricSheet) -> Sequence[Row]:
        magic = [replace(magic_points_row(sheet), note="")] if sheet.grimoire else []
        return magic if sheet.is_creature else [experience_row(sheet), *magic]

    def waiting(self, scene: ElricScene) -> Iterable[Waiting]:
        return [*shared_waiting(scene), *waiting(scene), *saves_waiting(scene), *second_saves_waiting(scene)]

    def gm_sections(self, scene: ElricScene) -> Sequence[Section]:
        return shared_gm_sections(scene, gm_sections(scene))

    def table_line(self, table: ElricTable) -> str:
        return f"{table.time} · DC {table.dc}"

    def chapters(self, table: ElricTable) -> Sequence[Chapter]:
        return [*chapters(table), *shared_chapters()]

    def aftermath(self, scene: ElricScene, outcome: Outcome, inputs: Frozen | None) -> Outcome:
        return aftermath(scene, outcome, inputs)

    def hurt(
        self, scene: ElricScene, sheet: ElricSheet, points: int, shares: Shares = ()
    ) -> SheetUpdate[ElricSheet]:
        recorder = StepRecorder()
        lasting = sum(resistance.lasting(sheet, share, [energy]) for share, energy in shares)
        after = wounds.take_blow(scene, recorder, sheet, points, lasting)
        return SheetUpdate(after, recorder.steps, recorder.gm_steps)

    def hurtable_ability(self, word: str) -> str | None:
        return ABILITY_NAMES[word].label if word in ABILITY_NAMES else None

    def hurt_ability(self, scene: ElricScene, sheet: ElricSheet, ability: str, points: int) -> ElricSheet:
        if not can_be_damaged(sheet, Ability(ability)):
            return sheet
        return with_ability_damage(scene, sheet, Ability(ability), points)

    def resisted(self, sheet: ElricSheet, points: int, energy: str, *, area: bool = False) -> int:
        return resistance.resisted(sheet, points, energy, area=area)

    def resists_effect(self, sheet: ElricSheet, effect: Effect) -> bool:
        return any(resistance.immune_to_condition(sheet, part.key) for part in sheet.parts_of(effect))

    def heal(self, scene: ElricScene, sheet: ElricSheet, points: int) -> SheetUpdate[ElricSheet]:
        return SheetUpdate(wounds.healed(sheet, points))

    def time_passes(
        self, scene: ElricScene, sheet: ElricSheet, passed: TimePassed
    ) -> SheetUpdate[ElricSheet]:
        return time_passes(healing.mended(sheet, passed.rounds), passed)

    def modifiable(self, table: ElricTable, sheet: ElricSheet) -> Sequence[Choice]:
        return [
            *(Choice(target, target.capitalize(), group="Rolls") for target in conditions.GENERAL_TARGETS),
            *(Choice(ability.value, ability.label, group="Abilities") for ability in Ability),
            *(Choice(save.value, save.label, group="Saves") for save in Save),
            *(
                Choice(conditions.skill_target(effect_key(skill.name)), skill.name, group="Skills")
                for skill in bonuses.skills_of(sheet, table)
            ),
        ]

    def listed_spells(self, table: ElricTable) -> Sequence[ListedSpell]:
        return listed_spells(table)

    def counted_deeds(self, sheet: ElricSheet, table: ElricTable) -> Mapping[str, int]:
        return {
            SKILL_OVER_100: benefits.skills_over_100(sheet, table),
            INSIGHT_AND_MILLION_SPHERES: benefits.fifths_of_insight(sheet, table),
        }

    def saves(self) -> Sequence[Choice]:
        return [Choice(save.value, save.label) for save in Save]

    def plan_check(self, scene: ElricScene, sheet: ElricSheet, call: CheckCall) -> PlannedCheck:
        return plan_check(scene, sheet, call)

    def finish_save(self, scene: ElricScene, sheet: ElricSheet, cause: Mapping[str, Any]) -> Outcome:
        finish = finish_spell if "spell" in cause else finish_onset
        return finish(scene, sheet, cause)

    def built_in_creatures(self) -> Mapping[str, Creature]:
        return built_in.built_in_creatures()

    def read_creature(self, text: str) -> CreatureReading:
        return read_pasted(text)

    def spawn(self, scene: ElricScene, blank: ElricSheet, creature: Any) -> SheetUpdate[ElricSheet]:
        return creatures.spawn(scene, blank, creature)

    def initiative(self, scene: ElricScene, sheet: ElricSheet) -> Initiative:
        """The tracker keeps a monster's roll behind the screen, so its step may hold its numbers."""
        terms = bonuses.initiative_terms(sheet)
        result, step = roll_unrecorded(scene, sheet, "initiative", terms)
        return Initiative(result, bonuses.total(terms), [step])

    def plain_moves(self, scene: ElricScene, sheet: ElricSheet, foe: ElricSheet) -> Sequence[PlainMove]:
        return plain_moves(scene, sheet, foe)

    def challenge(self, party: Sequence[ElricSheet], monsters: Sequence[ElricSheet]) -> str:
        return challenge(party, monsters)

    def experience_earned(self, heroes: Sequence[ElricSheet], defeated: Sequence[ElricSheet]) -> int | None:
        return experience_earned(heroes, defeated)

    def new_round(self, scene: ElricScene, sheet: ElricSheet) -> SheetUpdate[ElricSheet]:
        if mending := healing.mending(sheet):
            return SheetUpdate(sheet, consequences=[mending])
        if sheet.status != Status.DYING:
            return SheetUpdate(sheet)
        step, bleeding = wounds.bleed(scene, sheet)
        return SheetUpdate(sheet, [step], consequences=[bleeding])

    def fight_buttons(self, scene: ElricScene, sheet: ElricSheet) -> Sequence[Button]:
        return [
            *confusion_buttons(sheet),
            *fight_buttons(scene, sheet),
            *special_attack_buttons(scene, sheet),
        ]

    def wares(self, table: ElricTable) -> Mapping[str, Ware]:
        return table.catalog

    def equip(self, scene: ElricScene, sheet: ElricSheet, key: str) -> ElricSheet:
        return equip(sheet, scene.table, key)


ELRIC = Elric()
