"""The GM screen: the campaign's spells, and the magic that waits for a ruling."""

from collections.abc import Iterator

from rules.core.view import Button, Row, Section, Urgency, Waiting
from rules.iridium.magic.spell_names import exact_name
from rules.iridium.magic.wording import feedback_figures, spell_figures
from rules.iridium.spell import Spell
from rules.iridium.table import IridiumScene
from rules.shared.support.waiting import key_from
from rules.shared.support.wording import sentence


def spellbook_section(scene: IridiumScene) -> Section:
    rows = [
        Row(
            spell.name,
            spell.field,
            sentence(spell_figures(spell), spell.effect),
            buttons=_gm_buttons(scene, spell),
        )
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
            yield Waiting(text, _gm_buttons(scene, spell), sheet.id if sheet else None, for_gm=True)
    for key, feedback in scene.table.feedbacks.items():
        does = "has four times its effect"
        if feedback.damage or feedback.healing or feedback.leaves:
            does = f"deals {feedback_figures(feedback)}"
        yield Waiting(
            f"Feedback from {feedback.spell} {does} within {feedback.yards} yards.",
            [
                Button("Choose who it catches", "settle-feedback", {"feedback": key}, ask=True),
                Button("It catches nobody", "settle-feedback", {"feedback": key}),
            ],
            for_gm=True,
            urgency=Urgency.NOW,
        )


def _gm_buttons(scene: IridiumScene, spell: Spell) -> list[Button]:
    rate, remove = ("Change", "Remove") if spell.difficulty else ("Rate", "Decline")
    exact = exact_name(scene.table, spell)
    named = {"spell": spell.name}
    if spell.difficulty is None:
        named["proposal"] = key_from(spell.tree())
    return [
        Button(rate, "rate-spell", {**named, "was": exact}, ask=True),
        Button(remove, "remove-spell", {**named, "spell": exact}),
    ]
