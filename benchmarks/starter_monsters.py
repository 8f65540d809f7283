"""Plays Iridium Fantasy's starter monsters against new parties: `python -m benchmarks.starter_monsters`."""

from dataclasses import replace

from rules.core.scene import Actor, Scene
from rules.dice.source import CommittedDice
from rules.iridium.combat.creatures import IridiumCreature
from rules.iridium.combat.starter_monsters import starter_monsters
from rules.iridium.creation.attributes import NewCharacterInputs
from rules.iridium.creation.quick import quick_character
from rules.iridium.data.names import Difficulty
from rules.iridium.game import IRIDIUM
from rules.iridium.spell import Spell
from rules.iridium.table import IridiumScene, IridiumTable
from rules.shared.difficulty.simulation import THROWAWAY_KEY, NoSite, Simulation

PARTIES = 20
PARTY_SIZE = 4
FIGHTS = 5  # for each party
BOLT = Spell(name="Bolt", difficulty=Difficulty.AVERAGE, damage="2d6", targets=1)
# How many of each are meant to meet a new party. Of the others, one is.
BANDS = {
    "Rat": 8,
    "Giant Bat": 6,
    "Goblin": 5,
    "Skeleton": 3,
    "Wolf": 3,
    "Bandit": 2,
    "Zombie": 3,
    "Orc": 2,
    "Goblin Hexer": 2,
    "Wild Boar": 2,
}


def new_party(number: int) -> IridiumScene:
    dice = CommittedDice(THROWAWAY_KEY, f"party {number}")
    scene = Scene(
        IRIDIUM, {}, IridiumTable(spells={"bolt": BOLT}), Actor("gm", "GM", gm=True), dice, NoSite()
    )
    for _ in range(PARTY_SIZE):
        [made] = quick_character(scene, NewCharacterInputs(name="Hero")).sheets
        scene = replace(scene, sheets={**scene.sheets, made.id: IRIDIUM.sheet_type.model_validate(made)})
    return scene


def row(parties: list[IridiumScene], creature: IridiumCreature) -> str:
    count = BANDS.get(creature.name, 1)
    fights = []
    for number, scene in enumerate(parties):
        simulation = Simulation(scene, scene.party(), [creature] * count)
        fights += [simulation.fight(f"{number} {each}") for each in range(FIGHTS)]
    won = sum(fight.won for fight in fights) / len(fights)
    fell = sum(fight.someone_fell for fight in fights) / len(fights)
    died = sum(fight.someone_died for fight in fights) / len(fights)
    return f"| {creature.name} | {count} | {won:.0%} | {fell:.0%} | {died:.0%} |"


def main() -> None:
    parties = [new_party(number) for number in range(PARTIES)]
    print("| Monster | How many | The party wins | Someone falls | Someone dies |\n|---|---|---|---|---|")
    for creature in starter_monsters().values():
        print(row(parties, creature), flush=True)


if __name__ == "__main__":
    main()
