"""The forms of each step of creation."""

from collections.abc import Mapping
from typing import Any

from rules.core.view import Choice, Form
from rules.iridium.creation.attributes import occupations_open_to, playable_order
from rules.iridium.creation.choices import (
    Craft,
    Sidearm,
    race_closed,
    ready_for_occupation,
    suboccupation_closed,
)
from rules.iridium.creation.description import SANE_CHANCE, morality_closed
from rules.iridium.creation.finish import OUTLOOKS, PARENTS, description_so_far, ready_to_finish
from rules.iridium.creation.outfit import may_try_for_good, ready_for_outfit
from rules.iridium.creation.progress import progress_of, still_choosing
from rules.iridium.data.names import Morality, Occupation, Race
from rules.iridium.data.occupations import (
    OCCUPATIONS,
    SUBOCCUPATION_NOTES,
    missed_minimums,
    why_race_is_barred,
)
from rules.iridium.data.races import CRAFT_PERCENT, DWARF, ELF, RACES
from rules.iridium.data.wording import occupation_benefits, people_traits, subspecies_traits
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.roster.forms import for_whom
from rules.shared.support.stale_edits import page_fields


def quick_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    form = Form(
        intro="The dice choose everything, by the rules. You can invent skills and describe them later.",
        submit="Roll me a character",
    )
    return for_whom(form, known)


def start_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    form = Form(
        intro="The dice give you twelve attributes. You then choose a race and an occupation to suit.",
        submit="Roll attributes",
    )
    return for_whom(form, known)


def reroll_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = still_choosing(scene, known.get("character"))
    why = (
        "As the GM, you can allow a new set."
        if playable_order(sheet.rolled, scene.table.house)
        else "These rolls give a human no occupation, so you may roll a new set."
    )
    return Form(intro=f"{why} All twelve are replaced, and the old ones stay in the log.")


def arrange_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    rolled = still_choosing(scene, known.get("character")).rolled
    rolls = ", ".join(map(str, sorted(rolled.values(), reverse=True)))
    return Form(intro=f"Use each roll once: {rolls}.", submit="Arrange", initial={"attributes": rolled})


def race_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = still_choosing(scene, known.get("character"))

    def choice(race: Race) -> Choice:
        careers = ", ".join(occupation.label for occupation in occupations_open_to(sheet, race))
        traits = "; ".join(subspecies_traits(RACES[race])) or "No modifiers"
        hint = f"{traits}. Can be: {careers}." if careers else f"{traits}."
        return Choice(race.value, race.label, hint, race_closed(sheet, race), RACES[race].people.name)

    initial = {}
    if sheet.race:
        craft = Craft(progress_of(sheet).craft or Craft.CRAFT_WEAPON)
        initial = {"race": sheet.race, "craft": craft.value}
    return Form(
        intro="\n".join(f"Every {p.name.lower()}: {'; '.join(people_traits(p))}." for p in (ELF, DWARF)),
        submit="Choose this race",
        choices={
            "race": [choice(race) for race in Race],
            "craft": [Choice(craft.value, f"{craft.label} {CRAFT_PERCENT}") for craft in Craft],
        },
        initial=initial,
        hide=() if known.get("race") == Race.MOUNTAIN_DWARF else ["craft"],
    )


def occupation_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet, race = ready_for_occupation(scene, known.get("character"))
    occupations = []
    for occupation, career in OCCUPATIONS.items():
        closed = why_race_is_barred(occupation, race) or missed_minimums(occupation, sheet.scores)
        hint = "" if closed else occupation_benefits(occupation)
        occupations.append(Choice(occupation.value, occupation.label, hint, closed, career.group))
    possible = occupations_open_to(sheet, race)
    only = possible[0] if len(possible) == 1 else None
    chosen = next((o for o in Occupation if o == known.get("occupation")), sheet.occupation or only)
    kinds = OCCUPATIONS[chosen].suboccupations if chosen else ()
    shown = {
        "suboccupation": len(kinds) > 1,
        "weapon": chosen == Occupation.ADVENTURER,
        "instrument": chosen == Occupation.BARD,
        "clothing": chosen == Occupation.BARD,
    }
    before = progress_of(sheet)
    initial = {
        "occupation": sheet.occupation or only,
        "suboccupation": sheet.suboccupation if sheet.suboccupation in kinds else next(iter(kinds), None),
        "weapon": Sidearm(before.weapon) if before.weapon else None,
        "instrument": before.instrument,
        "clothing": before.clothing,
    }
    return Form(
        submit="Choose this occupation",
        choices={
            "occupation": occupations,
            "suboccupation": [
                Choice(
                    k.value, k.label, SUBOCCUPATION_NOTES.get(k, ""), suboccupation_closed(scene, sheet, k)
                )
                for k in kinds
            ],
        },
        initial={name: value for name, value in initial.items() if value},
        hide=[name for name, wanted in shown.items() if not wanted],
    )


def outfit_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet, occupation = ready_for_outfit(scene, known.get("character"))
    return Form(
        intro=occupation_benefits(occupation, "\n")
        + "\nAfter this roll, race and occupation can't be changed.",
        submit="Roll life, gold and skills",
        hide=() if may_try_for_good(sheet) else ["try_for_good"],
    )


def finish_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = ready_to_finish(scene, known.get("character"))
    return Form(
        intro="All of this is optional, and can be changed later. The build shown is typical of the race.",
        submit="Finish and join the party",
        choices={
            "morality": morality_choices(sheet),
            "outlook": [Choice(outlook, outlook) for outlook in OUTLOOKS],
            "parents": [Choice(parents, parents) for parents in PARENTS],
        },
        initial={"morality": sheet.morality.value, **description_so_far(sheet)},
        more=["hair", "eyes", "skin", "disposition", "outlook", "parents", "insanities"],
    )


def morality_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheet(str(known.get("character")))
    choices = {} if scene.actor.gm else {"morality": morality_choices(sheet)}
    return Form(submit="Save", choices=choices, initial={"morality": sheet.morality.value})


def quest_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    present = {"quest": scene.sheet(str(known.get("character"))).quest}
    initial, hide = page_fields(known, present)
    return Form(submit="Save", initial=initial | present, hide=hide)


def insanity_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    return Form(
        intro=f"Optional, and only once: {SANE_CHANCE}% of characters have no insanity.",
        submit="Roll for insanity",
    )


def morality_choices(sheet: IridiumSheet) -> list[Choice]:
    return [Choice(m.value, m.label, closed=morality_closed(sheet, m)) for m in Morality]
