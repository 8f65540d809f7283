"""The sheet's rolls: abilities, saves and skills, and its feats and origins."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from rules.core.modifiers import effect_terms
from rules.core.numbers import fraction_text
from rules.core.outcome import Term
from rules.core.values import name_key
from rules.core.view import Button, Row, Section
from rules.elric.afflictions.display import affliction_buttons
from rules.elric.bestiary.wording import trait_rows
from rules.elric.checks import bonuses
from rules.elric.checks.d20 import chance
from rules.elric.creation.wording import saves_text
from rules.elric.data.levels import Ability, Save
from rules.elric.data.origins import RACES
from rules.elric.data.skills import SkillDefinition
from rules.elric.display.buttons import ask
from rules.elric.growth.wording import feat_text
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import Statblock
from rules.elric.table import ElricScene
from rules.shared.support.wording import counted, signed


def _check(scene: ElricScene, sheet: ElricSheet, label: str, terms: Sequence[Term], **which: str) -> Button:
    dc, save = scene.table.dc, "save" in which
    return Button(
        f"Roll {label} against DC {dc}",
        "check",
        {"character": sheet.id, **which, "dc": dc},
        odds=chance(bonuses.total(terms), dc, naturals=save),
    )


def abilities_section(scene: ElricScene, sheet: ElricSheet) -> Section:
    rows = []
    for ability in Ability:
        terms = bonuses.ability_check_terms(sheet, ability)
        roll = _check(scene, sheet, ability.label, terms, attribute=ability.value)
        note = f"roll {signed(bonuses.total(terms))}"
        if sheet.score(ability) != sheet.scores[ability]:
            note += f", usually {sheet.scores[ability]}"
        rows.append(Row(ability.label, str(sheet.score(ability)), note, terms, roll))
    other = ask(sheet, "Another DC", "check")
    return Section(
        "abilities",
        f"Abilities, against DC {scene.table.dc}",
        rows,
        "tiles",
        buttons=[other, *affliction_buttons(sheet)],
    )


def saves_section(scene: ElricScene, sheet: ElricSheet) -> Section:
    rows = []
    for save in Save:
        terms = bonuses.save_terms(sheet, save)
        roll = _check(scene, sheet, save.label, terms, save=save.value)
        rows.append(Row(save.label, signed(bonuses.total(terms)), explain=terms, roll=roll))
    return Section("saves", "Saves", rows, "tiles")


def _skill_row(scene: ElricScene, sheet: ElricSheet, definition: SkillDefinition) -> Row:
    terms = bonuses.skill_terms(sheet, scene.table, definition)
    ranks = bonuses.ranks(sheet, definition.name)
    note = f"{counted(ranks, 'rank')}, {definition.ability.label}" if ranks else definition.ability.label
    roll = _check(scene, sheet, definition.name, terms, skill=definition.name)
    if bonuses.fails_by(sheet, definition.name):
        roll = replace(roll, odds=Fraction(0))
    return Row(definition.name, signed(bonuses.total(terms)), note, terms, roll)


def skill_sections(scene: ElricScene, sheet: ElricSheet) -> Iterator[Section]:
    usual = sheet.but(effects={})  # so that no skill moves to the other list for a few rounds
    own: list[Row] = []
    rest: list[Row] = []
    for definition in bonuses.skills_of(sheet, scene.table):
        trained = bonuses.ranks(sheet, definition.name) or definition.name in sheet.favored_skills
        row = _skill_row(scene, sheet, definition)
        if trained or effect_terms(usual, *bonuses.skill_kinds(definition.name)):
            own.append(row)
        else:
            rest.append(row)
    spend = [ask(sheet, f"Spend {counted(sheet.skill_points, 'skill point')}", "spend-skill-points")]
    empty = "No ranks yet. Each level brings skill points, and each point of Law a rank."
    yield Section("skills", "Skills", own, buttons=spend if sheet.skill_points else [], empty=empty)
    yield Section("untrained", "Untrained skills", rest, empty="Every skill is trained.")


def creature_skills_section(scene: ElricScene, sheet: ElricSheet) -> Section:
    printed = bonuses.printed_skills(sheet)
    skills = [each for each in bonuses.skills_of(sheet, scene.table) if name_key(each.name) in printed]
    rows = [_skill_row(scene, sheet, definition) for definition in skills]
    return Section(
        "skills",
        "Skills",
        rows,
        buttons=[ask(sheet, "Another skill", "check")],
        empty="It has none of its own.",
    )


def feats_section(sheet: ElricSheet) -> Section:
    buttons = []
    if sheet.feat_picks:
        buttons.append(ask(sheet, "Take a feat", "take-feat"))
    buttons.append(ask(sheet, "Grant a feat", "grant-feat"))
    if sheet.feats:
        buttons.append(ask(sheet, "Remove a feat", "remove-feat"))
    buttons.append(Button("Write a new feat", "write-feat", ask=True))
    rows = [Row(feat.name, note=feat_text(feat)) for feat in sheet.feats.values()]
    return Section(
        "feats", "Feats", rows, tab="growth", buttons=buttons, empty="None yet. One comes every third level."
    )


def origins_section(sheet: ElricSheet) -> Section:
    rows = [Row("Race", sheet.race.label, RACES[sheet.race].traits)] if sheet.race else []
    if sheet.personality:
        rows.append(Row("Personality", sheet.personality.label))
    rows.append(Row("Path", sheet.path.label, f"Saves: {saves_text(sheet.path, sheet.odd_save)}."))
    if sheet.calling:
        rows.append(Row("Calling", sheet.calling.label))
    return Section("origins", "Origins", rows, "facts", tab="story")


def statblock_section(block: Statblock) -> Section:
    rows = [Row("Nature", block.nature.label), Row("Challenge rating", fraction_text(block.challenge_rating))]
    notes = [Row("Notes", block.notes)] if block.notes else []
    return Section("creature", "Creature", rows + trait_rows(block) + notes, "facts", tab="combat")
