"""Iridium Fantasy, put together for the site."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rules.core.action import Action, as_paperwork
from rules.core.checks import CheckCall, PlannedCheck
from rules.core.effects import effect_key
from rules.core.game import Game, Initiative, PlainMove, Shares, SheetUpdate
from rules.core.modifiers import effect_total
from rules.core.sheet import Definitions, Need
from rules.core.values import name_key
from rules.core.view import Button, Chapter, Choice, CreationStep, Form, Row, Section, Waiting
from rules.iridium.checks.actions import ACTIONS as CHECKS_ACTIONS
from rules.iridium.checks.planned import plan_check
from rules.iridium.checks.step_log import wounded
from rules.iridium.combat import creatures, gear
from rules.iridium.combat.actions import ACTIONS as COMBAT_ACTIONS
from rules.iridium.combat.plain_moves import OMITS, plain_moves
from rules.iridium.combat.starter_monsters import CREDIT, starter_monsters
from rules.iridium.creation.actions import ACTIONS as CREATION_ACTIONS
from rules.iridium.creation.description import DESCRIPTION_FIELDS
from rules.iridium.creation.outfit import gear_issued
from rules.iridium.creation.steps import creation_steps
from rules.iridium.creation.wording import race_and_occupation
from rules.iridium.data.effects import KINDS
from rules.iridium.data.equipment import IridiumWare
from rules.iridium.data.names import Attribute
from rules.iridium.display.chapters import own_chapters
from rules.iridium.display.fight import (
    attack_buttons,
    defense_section,
    facts_section,
    repeat_buttons,
    weapons_section,
)
from rules.iridium.display.gm import spellbook_section, waiting_magic
from rules.iridium.display.growth import experience_section, glance, waiting_experience, waiting_skills
from rules.iridium.display.magic import magic_sections, spell_buttons
from rules.iridium.display.origins import origins_section
from rules.iridium.display.rolls import (
    attributes_section,
    monster_roll_sections,
    skills_section,
    trait_sections,
)
from rules.iridium.growth.actions import ACTIONS as GROWTH_ACTIONS
from rules.iridium.magic.actions import ACTIONS as MAGIC_ACTIONS
from rules.iridium.magic.casters import why_no_magic
from rules.iridium.magic.spell_names import imported_spells
from rules.iridium.paper.conversion import from_paper, to_paper
from rules.iridium.paper.doubts import doubts
from rules.iridium.paper.fields import IridiumPaper
from rules.iridium.paper.forms import paper_form
from rules.iridium.shapes import SHAPES
from rules.iridium.sheet import IridiumSheet
from rules.iridium.spell import Spell
from rules.iridium.table import IridiumScene, IridiumTable
from rules.shared import shared_actions, shared_chapters, shared_gm_sections, shared_sections, shared_waiting
from rules.shared.effects.clock_forms import clock_section


class Iridium(Game[IridiumSheet, IridiumTable]):
    key = "iridium"
    name = "Iridium Fantasy"
    blurb = "Percentile dice, skills that you invent, and free-form magic that can backfire."
    credit = "Iridium Fantasy is a freeware game by Ben Overmyer."
    life_name = "LFP"
    hazard_example = "3d6 fire, Agility -10 for half"
    save_needs = Need.CONSCIOUS
    description_fields = DESCRIPTION_FIELDS
    saves_have_dc = False
    sheet_type = IridiumSheet
    table_type = IridiumTable
    shapes = SHAPES
    paper_type = IridiumPaper
    creature_type = creatures.IridiumCreature
    creatures_credit = CREDIT
    simulation_omits = OMITS
    ware_type = IridiumWare

    def declare_actions(self) -> Iterable[Action[Any]]:
        return [
            *shared_actions(self),
            *as_paperwork(CREATION_ACTIONS, growth=True),
            *CHECKS_ACTIONS,
            *as_paperwork(GROWTH_ACTIONS, growth=True),
            *COMBAT_ACTIONS,
            *MAGIC_ACTIONS,
        ]

    def from_paper(self, blank: IridiumSheet, written: Any, table: IridiumTable) -> IridiumSheet:
        return from_paper(blank, written, table)

    def to_paper(self, sheet: IridiumSheet, table: IridiumTable) -> dict[str, Any]:
        return to_paper(sheet, table)

    def doubts(self, sheet: IridiumSheet, table: IridiumTable) -> Iterable[str]:
        return doubts(sheet, table)

    def paper_form(self, table: IridiumTable) -> Form:
        return paper_form(table)

    def creation(self, scene: IridiumScene, sheet: IridiumSheet) -> Sequence[CreationStep]:
        return creation_steps(scene, sheet)

    def summary(self, sheet: IridiumSheet) -> str:
        return race_and_occupation(sheet)

    def sections(self, scene: IridiumScene, sheet: IridiumSheet) -> Sequence[Section]:
        combat = [weapons_section(scene, sheet), scene.reuse(defense_section, sheet)]
        if sheet.is_creature:
            return [
                *scene.reuse(shared_sections, sheet),
                *combat,
                *scene.reuse(monster_roll_sections, sheet),
                *scene.reuse(magic_sections, sheet),
                facts_section(sheet),
            ]
        return [
            scene.reuse(attributes_section, sheet),
            scene.reuse(skills_section, sheet),
            *trait_sections(sheet),
            *combat,
            *scene.reuse(magic_sections, sheet),
            experience_section(sheet, caster=not why_no_magic(sheet)),
            origins_section(sheet),
            *scene.reuse(shared_sections, sheet),
        ]

    def glance(self, scene: IridiumScene, sheet: IridiumSheet) -> Sequence[Row]:
        return glance(sheet)

    def waiting(self, scene: IridiumScene) -> Iterable[Waiting]:
        yield from shared_waiting(scene)
        yield from waiting_skills(scene)
        yield from waiting_experience(scene)
        yield from waiting_magic(scene)

    def gm_sections(self, scene: IridiumScene) -> Sequence[Section]:
        return shared_gm_sections(scene, [clock_section(scene), spellbook_section(scene)])

    def chapters(self, table: IridiumTable) -> Sequence[Chapter]:
        return [*own_chapters(table), *shared_chapters()]

    def name_imports(self, table: IridiumTable, definitions: Definitions) -> Definitions:
        spells = [Spell.model_validate(tree) for tree in definitions.get("spells", {}).values()]
        new = imported_spells(table, spells)
        return definitions | {"spells": {name_key(spell.name): spell.tree() for spell in new}}

    def starting_gear(self, sheet: IridiumSheet) -> Mapping[str, int]:
        return gear_issued(sheet)

    def saves(self) -> Sequence[Choice]:
        return [Choice(effect_key(attribute), attribute.label) for attribute in Attribute]

    def plan_check(self, scene: IridiumScene, sheet: IridiumSheet, call: CheckCall) -> PlannedCheck:
        return plan_check(scene, sheet, call)

    def hurt(
        self, scene: IridiumScene, sheet: IridiumSheet, points: int, shares: Shares = ()
    ) -> SheetUpdate[IridiumSheet]:
        return SheetUpdate(wounded(sheet, points))

    def modifiable(self, table: IridiumTable, sheet: IridiumSheet) -> Sequence[Choice]:
        return [
            *(Choice(kind, label, group="Rolls") for kind, label in KINDS.items()),
            *(Choice(effect_key(each), each.label, group="Attributes") for each in Attribute),
            *(Choice(effect_key(each.name), each.name, group="Skills") for each in sheet.skills.values()),
        ]

    def built_in_creatures(self) -> Mapping[str, creatures.IridiumCreature]:
        return starter_monsters()

    def spawn(self, scene: IridiumScene, blank: IridiumSheet, creature: Any) -> SheetUpdate[IridiumSheet]:
        return creatures.spawn(scene, blank, creature)

    def initiative(self, scene: IridiumScene, sheet: IridiumSheet) -> Initiative:
        speed, agility = (effect_total(sheet, each) for each in (Attribute.SPEED, Attribute.AGILITY))
        own = sheet.statblock.turn_speed if sheet.statblock else sheet.scores.get(Attribute.SPEED, 0)
        return Initiative(own + speed, sheet.scores.get(Attribute.AGILITY, 0) + agility)

    def plain_moves(self, scene: IridiumScene, sheet: IridiumSheet, foe: IridiumSheet) -> Sequence[PlainMove]:
        return plain_moves(scene, sheet, foe)

    def fight_buttons(self, scene: IridiumScene, sheet: IridiumSheet) -> Sequence[Button]:
        return [*repeat_buttons(scene, sheet), *spell_buttons(scene, sheet), *attack_buttons(scene, sheet)]

    def wares(self, table: IridiumTable) -> Mapping[str, IridiumWare]:
        return table.catalog

    def equip(self, scene: IridiumScene, sheet: IridiumSheet, key: str) -> IridiumSheet:
        return gear.equip(sheet, scene.table, key)


IRIDIUM = Iridium()
