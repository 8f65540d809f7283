"""Spells on the sheet, in the tracker and on the GM screen."""

from collections.abc import Iterator

from rules.core.view import Button, Row, Section, Urgency, Waiting
from rules.iridium.checks.percentile import chance_of_all
from rules.iridium.magic.casters import known_spells, metal_in_the_way, spell_targets, why_no_magic
from rules.iridium.magic.wording import spell_figures
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene, Spell
from rules.shared.support.waiting import key_from
from rules.shared.support.wording import sentence

MOST_SPELL_BUTTONS = 3


def _cast_button(scene: IridiumScene, sheet: IridiumSheet, spell: Spell, label: str) -> list[Button]:
    """One tap, unless there is a target to pick."""
    if spell.difficulty is None:
        return []
    odds = chance_of_all(spell_targets(scene, sheet, spell.field, spell.difficulty))
    inputs = {"character": sheet.id, "spell": spell.name}
    return [
        Button(
            label, "cast", inputs, ask=bool(spell.damage), odds=odds, closed=metal_in_the_way(scene, sheet)
        )
    ]


def _new_spell(scene: IridiumScene, sheet: IridiumSheet) -> Button:
    """A GM has nobody to ask, and rates a spell while casting it."""
    if scene.actor.gm:
        return Button(
            "Cast a spell", "cast", {"character": sheet.id}, ask=True, closed=metal_in_the_way(scene, sheet)
        )
    return Button("New spell", "propose-spell", {"character": sheet.id}, ask=True)


def spell_buttons(scene: IridiumScene, sheet: IridiumSheet) -> list[Button]:
    """For the tracker: the last spell cast, then the newest."""
    if why_no_magic(sheet):
        return []
    spells = sorted(known_spells(scene, sheet), key=lambda spell: spell.name == sheet.last_spell)[::-1]
    buttons = [
        button for spell in spells for button in _cast_button(scene, sheet, spell, f"Cast {spell.name}")
    ]
    return [*buttons[:MOST_SPELL_BUTTONS], _new_spell(scene, sheet)]


def magic_sections(scene: IridiumScene, sheet: IridiumSheet) -> list[Section]:
    if why_no_magic(sheet):
        return []
    spells = known_spells(scene, sheet)
    rows = [
        Row(s.name, note=sentence(spell_figures(s), s.effect), buttons=_cast_button(scene, sheet, s, "Cast"))
        for s in spells
    ]
    empty = "No spells yet. Describe what one should do, and the GM sets its difficulty."
    return [Section("spells", "Spells", rows, tab="magic", buttons=[_new_spell(scene, sheet)], empty=empty)]


def _gm_buttons(spell: Spell) -> list[Button]:
    rate, remove = ("Change", "Remove") if spell.difficulty else ("Rate", "Decline")
    named = {"spell": spell.name}
    if spell.difficulty is None:
        named["proposal"] = key_from(spell.tree())
    return [
        Button(rate, "rate-spell", {**named, "was": spell.name}, ask=True),
        Button(remove, "remove-spell", named),
    ]


def spellbook_section(scene: IridiumScene) -> Section:
    rows = [
        Row(spell.name, spell.field, sentence(spell_figures(spell), spell.effect), buttons=_gm_buttons(spell))
        for spell in scene.table.spells.values()
        if spell.difficulty
    ]
    return Section(
        "spellbook",
        "Spells",
        rows,
        tab="magic",
        buttons=[Button("Add a spell", "rate-spell", ask=True)],
        empty="No spells yet. A wizard's player describes one and you rate it, or you can add your own.",
    )


def waiting_magic(scene: IridiumScene) -> Iterator[Waiting]:
    for spell in scene.table.spells.values():
        if spell.difficulty is None:
            sheet = scene.sheets.get(spell.proposer or "")
            text = sentence(f"{sheet.name if sheet else 'Someone'} wants to cast {spell.name}", spell.effect)
            yield Waiting(text, _gm_buttons(spell), sheet.id if sheet else None, for_gm=True)
    for key, feedback in scene.table.feedbacks.items():
        does = f"deals {feedback.damage} damage" if feedback.damage else "has four times its effect"
        yield Waiting(
            f"Feedback from {feedback.spell} {does} within {feedback.yards} yards.",
            [
                Button("Choose who it catches", "settle-feedback", {"feedback": key}, ask=True),
                Button("It catches nobody", "settle-feedback", {"feedback": key}),
            ],
            for_gm=True,
            urgency=Urgency.NOW,
        )
