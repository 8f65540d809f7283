"""Which of an entry's dice were typed in. A player's real dice can share an entry with the site's."""

from collections import defaultdict, deque
from typing import NamedTuple

from campaigns.log.body import Body
from rules.core.outcome import Step


class ShownDie(NamedTuple):
    sides: int
    face: int
    kept: bool
    entered: bool
    opposing: bool  # rolled for someone other than the character who acts, as a parry is


def dice_by_step(body: Body) -> list[list[ShownDie]]:
    """Steps hold only faces, so each is matched with the next die in the entry's list that shows the same."""
    entered: defaultdict[tuple[int, int], deque[bool]] = defaultdict(deque)
    for die in body.dice:
        entered[die.sides, die.face].append(die.entered)

    def was_entered(sides: int, face: int) -> bool:
        return entered[sides, face].popleft() if entered[sides, face] else False

    def opposes(step: Step) -> bool:
        actor = body.inputs.get("character")
        return bool(actor and step.by and step.by != actor)

    return [
        [
            ShownDie(sides, face, kept, was_entered(sides, face), opposes(step))
            for sides, face, kept in step.faces
        ]
        for step in body.steps
    ]


def drawn_steps(body: Body) -> list[Step]:
    """The steps whose dice the site drew, which are all that say anything of luck."""
    if not any(die.entered for die in body.dice):
        return list(body.steps) if body.dice else []
    steps = zip(body.steps, dice_by_step(body), strict=True)
    return [step for step, dice in steps if dice and not any(die.entered for die in dice)]
