"""Life Force Points, gold, skills and gear: the dice that follow from a race and an occupation."""

from collections import Counter

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.items import MAX_ITEMS
from rules.core.outcome import Outcome, Step
from rules.core.values import name_key
from rules.errors import Refusal
from rules.iridium.checks.percentile import roll_chance, roll_dice
from rules.iridium.combat import gear
from rules.iridium.creation.choices import suboccupation_closed
from rules.iridium.creation.progress import progress_of, still_choosing
from rules.iridium.creation.wording import outfit_words, race_and_occupation
from rules.iridium.data.equipment import WareType
from rules.iridium.data.names import Attribute, Morality, Occupation, Race, Suboccupation, with_article
from rules.iridium.data.occupations import (
    GOOD_NECROMANCER_CHANCE,
    OCCUPATIONS,
    OccupationRules,
    StartingItem,
    forced_morality,
    invention_limit,
    life_force,
)
from rules.iridium.data.races import CRAFT_PERCENT, RACES, RaceRules
from rules.iridium.data.skills import IridiumSkill, usual_categories
from rules.iridium.sheet import IridiumSheet
from rules.iridium.sheet_parts import IridiumItem
from rules.iridium.table import IridiumScene, IridiumTable

MOST_GEAR = max(len(career.gear) for career in OCCUPATIONS.values())


class OutfitInputs(ForCharacter):
    try_for_good: bool = Field(
        default=False,
        title="Roll to be Good",
        description=f"Such a Necromancer is Evil, unless this one {GOOD_NECROMANCER_CHANCE}% roll is made.",
    )


def outfit_character(scene: IridiumScene, inputs: OutfitInputs) -> Outcome:
    """Settle race and occupation, and take their gear. Dice: LFP, gold, skills, any roll to be Good."""
    sheet, _ = ready_for_outfit(scene, inputs.character)
    if closed := suboccupation_closed(scene, sheet, sheet.suboccupation):
        raise Refusal(closed)
    if inputs.try_for_good and not may_try_for_good(sheet):
        raise Refusal("Only a human Regular Necromancer rolls to be Good.", "try_for_good")
    if len(sheet.items) + MOST_GEAR > MAX_ITEMS:
        raise Refusal(f"A sheet holds at most {MAX_ITEMS} items, which leaves no room for the starting gear.")
    sheet, steps = roll_outfit(scene, sheet, try_for_good=inputs.try_for_good)
    text = f"{sheet.name}, {with_article(race_and_occupation(sheet))}, starts with {outfit_words(sheet)}."
    if inputs.try_for_good:
        text += f" The roll to be Good {'succeeds' if sheet.won_good else 'fails'}."
    return Outcome(text=text, steps=steps, sheets=[sheet])


def roll_outfit(
    scene: IridiumScene, sheet: IridiumSheet, *, try_for_good: bool = False
) -> tuple[IridiumSheet, list[Step]]:
    outfitter = Outfitter(scene, sheet)
    outfitter.life()
    outfitter.gold()
    outfitter.skills()
    outfitter.morality(try_for_good=try_for_good)
    sheet = _with_gear(outfitter.sheet, scene.table).but(
        inventions=invention_limit(sheet.scores[Attribute.INTELLIGENCE]),
        making=progress_of(sheet).but(outfitted=True),
    )
    return sheet, outfitter.steps


class Outfitter:
    """Rolls for one character, and keeps the steps."""

    def __init__(self, scene: IridiumScene, sheet: IridiumSheet) -> None:
        assert sheet.occupation
        self.scene = scene
        self.sheet = sheet
        self.race: RaceRules = RACES[Race(sheet.race)]
        self.career: OccupationRules = OCCUPATIONS[sheet.occupation]
        self.steps: list[Step] = []

    def roll(self, dice: str, purpose: str) -> int:
        total, step = roll_dice(self.scene, self.sheet, dice or "0", purpose)
        if step.faces:
            self.steps.append(step)
        return total

    def life(self) -> None:
        d20 = self.roll("1d20", "Life Force Points")
        bonus = self.roll(self.race.people.life_dice, "a dwarf's Life Force Points")
        endurance, multiplier = self.sheet.scores[Attribute.ENDURANCE], self.career.life_multiplier
        life = life_force(d20, endurance, bonus, multiplier)
        base = f"d20 {d20} × Endurance {endurance}%"
        if bonus:
            base += f" + d4 {bonus}"
        origin = f"({base}) × {float(multiplier):g}, rounded up to {life}"
        self.steps.append(Step(text=f"LFP: {origin}"))
        self.sheet = self.sheet.but(life=life, life_max=life, life_origin=origin)

    def gold(self) -> None:
        gold = self.roll(self.career.gold, "gold") + self.roll(self.race.gold_dice, "a Noble Elf's gold")
        self.sheet = self.sheet.but(gold=self.sheet.gold + gold)

    def skills(self) -> None:
        craft = progress_of(self.sheet).craft
        racial = {**self.race.people.skills, **self.race.skills}
        if craft:
            racial[craft] = CRAFT_PERCENT
        trained = {name: self.roll(dice, name) for name, dice in self.career.skills.items()}
        for name in {**trained, **racial}:
            percent = max(trained.get(name, 0), racial.get(name, 0))
            self.sheet = self.sheet.with_skill(
                IridiumSkill(name=name, value=percent, related=usual_categories(name))
            )

    def morality(self, *, try_for_good: bool) -> None:
        sheet = self.sheet
        if try_for_good:
            roll = roll_chance(self.scene, sheet, GOOD_NECROMANCER_CHANCE, "being Good")
            self.steps.append(roll.step("A Good Necromancer"))
            sheet = sheet.but(won_good=roll.success)
        forced = forced_morality(
            sheet.race, sheet.occupation, sheet.suboccupation, won_good=bool(sheet.won_good)
        )
        self.sheet = sheet.but(morality=forced or Morality.NEUTRAL)


def _with_gear(sheet: IridiumSheet, table: IridiumTable) -> IridiumSheet:
    """The armor is worn, and the first weapon is in hand."""
    chosen = progress_of(sheet)
    notes = {"Instrument": chosen.instrument, "Clothing": chosen.clothing}
    filled = {WareType.GOODS, WareType.AMMUNITION}
    for name, quantity, note in starting_gear(sheet):
        line = sheet.line_for(IridiumItem(name=name, quantity=quantity, note=notes.get(name, note)))
        sheet = sheet.with_item(line)
        use = table.catalog[name_key(name)].use
        if use not in filled:
            sheet = gear.equip(sheet, table, line.key)
            filled.add(use)
    return sheet.counting_uses(*(weapon.name for weapon in gear.weapons(sheet, table)))


def starting_gear(sheet: IridiumSheet) -> list[StartingItem]:
    assert sheet.occupation
    items = list(OCCUPATIONS[sheet.occupation].gear)
    if weapon := progress_of(sheet).weapon:
        items.append(StartingItem(weapon))
    return items


def gear_issued(sheet: IridiumSheet) -> Counter[str]:
    """How many of each item the occupation has given so far."""
    counts: Counter[str] = Counter()
    if progress_of(sheet).outfitted:
        for name, quantity, _ in starting_gear(sheet):
            counts[name_key(name)] += quantity
    return counts


def may_try_for_good(sheet: IridiumSheet) -> bool:
    wanted = (Race.HUMAN, Occupation.NECROMANCER, Suboccupation.REGULAR)
    return (sheet.known_race, sheet.occupation, sheet.suboccupation) == wanted


def ready_for_outfit(scene: IridiumScene, id: object) -> tuple[IridiumSheet, Occupation]:
    sheet = still_choosing(scene, id)
    if sheet.occupation is None:
        raise Refusal("Choose a race and an occupation first.")
    return sheet, sheet.occupation
