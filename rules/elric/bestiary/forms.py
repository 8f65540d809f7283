"""The form and buttons of special attacks, and the second saves that wait for the GM."""

from collections.abc import Iterator

from rules.core.sheet import Status
from rules.core.view import Button, Choice, Form, Row, Section, Waiting
from rules.elric.bestiary.special_attacks import (
    UseSpecialAttack,
    awaited_saves,
    harm_of,
    plan_special_attack,
    special_attacks,
    why_not_yet,
)
from rules.elric.bestiary.wording import special_attack_text
from rules.elric.creature_traits import SpecialAttack
from rules.elric.display.buttons import ask, tap
from rules.elric.forms import Known, for_sheet, sheet_choices
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, others_in_sight
from rules.shared.hazards.harm import planned_save
from rules.shared.support.naming import named
from rules.shared.support.wording import percent


@for_sheet
def special_attack_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    specials = special_attacks(sheet)
    chosen = named(specials, str(known.get("attack")))
    targets = [other for other in others_in_sight(scene, sheet) if other.status != Status.DEAD]
    foes = [other.id for other in targets if other.monster != sheet.monster]
    attacks = [Choice(each.name, each.name, closed=why_not_yet(sheet, each)) for each in specials.values()]
    real_dice = scene.table.house.real_dice and scene.actor.gm
    return Form(
        submit="Use it",
        choices={"attack": attacks, "targets": sheet_choices(targets)},
        initial={"targets": foes if chosen and chosen.area else [], "players_roll": real_dice},
        hide=[] if real_dice else ["players_roll"],
    )


def special_attack_preview(scene: ElricScene, inputs: UseSpecialAttack) -> list[str]:
    user, special, targets = plan_special_attack(scene, inputs)
    harm = harm_of(special, user.alignments)
    odds = [
        f"{sheet.name} {percent(save.chance)}"
        for sheet in targets
        if (scene.actor.gm or not sheet.monster) and (save := planned_save(scene, sheet, harm))
    ]
    lines = [special_attack_text(special)]
    if odds:
        lines.append(f"Chance to save: {', '.join(odds)}.")
    return lines


def special_attack_buttons(scene: ElricScene, sheet: ElricSheet) -> list[Button]:
    return [_button(scene, sheet, special) for special in special_attacks(sheet).values()]


def _button(scene: ElricScene, sheet: ElricSheet, special: SpecialAttack) -> Button:
    """One that takes one target goes with a tap at whoever was last attacked."""
    closed = why_not_yet(sheet, special)
    victim = scene.sheets.get(sheet.last_attack.target) if sheet.last_attack else None
    if special.area or victim is None or victim.status == Status.DEAD or victim.hidden:
        return ask(sheet, special.name, "special-attack", closed, attack=special.name)
    label = f"{special.name}: {victim.name}"
    return tap(sheet, label, "special-attack", closed, attack=special.name, targets=[victim.id])


def special_attack_sections(scene: ElricScene, sheet: ElricSheet) -> Iterator[Section]:
    rows = [
        Row(
            special.name,
            note=special_attack_text(special),
            roll=ask(sheet, special.name, "special-attack", why_not_yet(sheet, special), attack=special.name),
        )
        for special in special_attacks(sheet).values()
    ]
    if rows:
        yield Section("special-attacks", "Special attacks", rows, tab="combat")


def second_saves_waiting(scene: ElricScene) -> Iterator[Waiting]:
    """Outside a fight the minute is as good as over."""
    table = scene.table
    due = [save for save in awaited_saves(scene).values() if not table.encounter or save.due <= table.clock]
    for id in dict.fromkeys(save.character for save in due):
        sheet = scene.sheets[id]
        buttons = [tap(sheet, "Roll the second save", "second-save")]
        yield Waiting(f"{sheet.name} must save against poison again.", buttons, for_gm=True)
