"""The game's own tools on the GM screen."""

from rules.core.view import Button, Row, Section
from rules.elric.data.spells import MELNIBONEAN, arcane_rows
from rules.elric.display.buttons import ask
from rules.elric.display.magic import sleep_row
from rules.elric.growth.wording import feat_text
from rules.elric.magic.wording import spell_hint
from rules.elric.table import ElricScene, OwnFeat, OwnSkill
from rules.shared.effects.clock_forms import clock_section
from rules.shared.support.prepared import is_prepared


def gm_sections(scene: ElricScene) -> list[Section]:
    return [_clock_section(scene), _dc_section(scene), _spells_section(scene), _additions_section(scene)]


def _clock_section(scene: ElricScene) -> Section:
    sleepers = [
        sleep_row(s, [ask(s, "Wake", "wake")]) for s in (*scene.party(), *scene.monsters()) if s.sleep
    ]
    note = "Each hour restores 1 magic point. A night's rest heals 1 hit point a level."
    return clock_section(scene, note, sleepers)


def _dc_section(scene: ElricScene) -> Section:
    table = scene.table
    usual = [Button(f"DC {dc}", "set-dc", {"dc": dc}) for dc in (10, 15, 20, 25) if dc != table.dc]
    row = Row(f"DC {table.dc}", note="One-tap checks and saves roll against it.")
    return Section("dc", "The table's DC", [row], buttons=[*usual, Button("Another", "set-dc", ask=True)])


def _spells_section(scene: ElricScene) -> Section:
    table = scene.table
    lists = {"Melnibonéan spells": MELNIBONEAN.keys(), "Arcane spells": arcane_rows().keys()}
    rows = [
        Row(name, f"{sum(key in spells for key in table.chosen_spells)} of {len(spells)}")
        for name, spells in lists.items()
    ]
    for key, spell in table.spells.items():
        change = Button("Change", "write-spell", {"name": spell.name, "was": spell.name}, ask=True)
        rows.append(
            Row(
                spell.name,
                "Only GMs know of it" if is_prepared(scene, "spells", key) else "",
                note=spell_hint(spell),
                buttons=[change, Button("Remove", "remove-spell", {"spell": spell.name})],
            )
        )
    buttons = [
        Button("Choose spells", "choose-spells", ask=True),
        Button("Write a spell", "write-spell", ask=True),
    ]
    return Section("spells", "Spells that can be learned", rows, buttons=buttons)


def _addition_row(thing: OwnFeat | OwnSkill, note: str, action: str, **inputs: bool) -> Row:
    if not thing.prepared:
        return Row(thing.name, note=note)
    offer = Button("Offer", action, {"name": thing.name, **inputs}, ask=True)
    return Row(thing.name, "GMs only", note=note, buttons=[offer])


def _additions_section(scene: ElricScene) -> Section:
    table = scene.table
    rows = [
        _addition_row(skill, f"A skill of {skill.ability.label}", "add-skill")
        for skill in table.skills.values()
    ]
    rows += [_addition_row(feat, feat_text(feat), "write-feat", offer=True) for feat in table.feats.values()]
    buttons = [Button("Add a skill", "add-skill", ask=True), Button("Write a feat", "write-feat", ask=True)]
    return Section(
        "additions", "Your own skills and feats", rows, buttons=buttons, empty="Add any that your group uses."
    )
