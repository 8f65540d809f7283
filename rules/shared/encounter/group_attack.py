"""Several monsters attack in one entry, each by its game's own rule for an attack."""

from collections.abc import Sequence
from typing import Annotated, Any, cast

from pydantic import Field

from rules.core.action import Action, ForCharacter
from rules.core.outcome import Outcome, Step
from rules.core.play import overruling_text, read_inputs
from rules.core.sheet import Need, Sheet, Status
from rules.core.table import Table
from rules.core.values import Frozen, Id
from rules.errors import Refusal
from rules.shared.encounter import turns
from rules.shared.encounter.combatants import NUMBER, show
from rules.shared.support.party import can_act
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import names

MAX_GROUP = 20
Group = Annotated[list[Id], Field(min_length=1, max_length=MAX_GROUP)]
# An attack's inputs that name one sheet, and those that name several in their place.
GROUP_FIELDS = {"character": "characters", "target": "targets"}


class GroupAttack(Frozen):
    """Each game adds the other inputs of its own `attack`."""

    characters: Group = Field(title="Who attacks")
    targets: Group = Field(title="Targets", description="The attackers are shared out among them.")
    overrule: bool = Field(default=False, title="Overrule the effects that forbid it")


def group_attack(scene: AnyScene, inputs: GroupAttack) -> Outcome:
    """Monsters attack the `targets`, shared out in turn. The other inputs and the dice are those of `attack`.

    Hidden attackers come into view. A target who falls is left alone. If it is the turn of one of the group,
    the others have had theirs for the round. The result has `attacks`, the result of each.
    """
    attack = scene.game.actions["attack"]
    pairs = planned_pairs(scene, inputs)
    now = _with_all_shown(scene, [attacker for attacker, _ in pairs])
    targets = [scene.sheets[id] for id in dict.fromkeys(inputs.targets)]
    sentences: list[str] = []
    steps: list[Step] = []
    gm_steps: list[Step] = []
    results, fought, idle = [], [], []
    for number, (attacker, _) in enumerate(pairs):
        left = [target for target in targets if not _has_fallen(target, now.sheets[target.id])]
        if not left:
            idle.append(now.sheets[attacker.id])
            continue
        target = left[number % len(left)]
        outcome = cast(Outcome, attack.run(now, one_attack(attack, inputs, attacker, target)))
        now = now.with_sheets(sheet.settled() for sheet in outcome.sheets)
        sentences.append(outcome.text)
        if effect := attacker.forbidden_by(Need.ATTACKING):
            sentences.append(overruling_text(attacker, effect))
        steps += outcome.steps
        gm_steps += outcome.gm_steps
        results.append({"character": attacker.id, "target": target.id, **outcome.result})
        fought.append(attacker.id)
    if len(results) > 2:
        landed = sum(1 for result in results if result["success"])
        sentences.insert(0, f"{landed} of {len(results)} attacks landed.")
    if idle:
        sentences.append(f"No target is left for {names(idle)}.")
    return Outcome(
        text=" ".join(sentences),
        steps=steps,
        gm_steps=gm_steps,
        result={"success": any(result["success"] for result in results), "attacks": results},
        sheets=[sheet for id, sheet in now.sheets.items() if sheet is not scene.sheets[id]],
        table=_with_turns_spent(scene, now, fought),
        about=[*fought, *(target.id for target in targets)],
    )


def planned_pairs(scene: AnyScene, inputs: GroupAttack) -> list[tuple[Sheet, Sheet]]:
    """Who attacks whom, if nobody falls. As someone may, every attacker is checked against every target."""
    attack = scene.game.actions["attack"]
    attackers = [scene.sheet(id, "characters") for id in dict.fromkeys(inputs.characters)]
    targets = [scene.sheet(id, "targets") for id in dict.fromkeys(inputs.targets)]
    for target in targets:
        if target.hidden:
            raise Refusal(f"{target.name} is hidden. Show it to the players first.", "targets")
        if target in attackers:
            raise Refusal(f"{target.name} can't be both an attacker and a target.", "targets")
    for attacker in attackers:
        if not attacker.monster:
            raise Refusal(f"{attacker.name} is not a monster.", "characters")
        for target in targets:
            try:
                one = read_inputs(scene, attack, one_attack(attack, inputs, attacker, target).tree())
                forecast(scene, one)
            except Refusal as refusal:
                raise Refusal(refusal.message, GROUP_FIELDS.get(refusal.field or "", refusal.field)) from None
    return [(attacker, targets[number % len(targets)]) for number, attacker in enumerate(attackers)]


def forecast(scene: AnyScene, one: Any) -> Sequence[str]:
    """The preview of one attack, which refuses whatever the attack would."""
    preview = scene.game.actions["attack"].preview
    return preview(scene, one) if preview else ()


def one_attack(attack: Action[Any], inputs: GroupAttack, attacker: Sheet, target: Sheet) -> Any:
    shared = inputs.model_dump(exclude=set(GROUP_FIELDS.values()))
    return attack.inputs(character=attacker.id, target=target.id, **shared)


def like_monsters(scene: AnyScene, sheet: Sheet) -> list[Sheet]:
    """A monster and those of its name, such as Goblin 2, who can attack and are due no later than it."""
    kind = (NUMBER.sub("", sheet.name), sheet.hidden)
    kin = [s for s in turns.full_order(scene) if s.monster and (NUMBER.sub("", s.name), s.hidden) == kind]
    if scene.table.encounter and sheet.seat:
        due = turns.due_rounds(scene)
        kin = [other for other in kin if due[other.id] <= due[sheet.id]]
    return [other for other in kin if not other.why_not(Need.ATTACKING)][:MAX_GROUP]


def _with_all_shown(scene: AnyScene, attackers: Sequence[Sheet]) -> AnyScene:
    for attacker in attackers:
        if attacker.hidden:
            scene = scene.with_sheets(show(scene, ForCharacter(character=attacker.id)).sheets)
    return scene


def _has_fallen(before: Sheet, now: Sheet) -> bool:
    return now.status == Status.DEAD or (can_act(before) and not can_act(now))


def _with_turns_spent(before: AnyScene, after: AnyScene, fought: Sequence[str]) -> Table | None:
    """The present turn goes on until the GM ends it. Then the order passes over the rest of the group."""
    current = turns.acting(before)
    if current is None or current.id not in fought:
        return None
    due, announced = turns.due_rounds(before), turns.announced_combatant(before)
    keeping = {current.id, announced.id if announced else None}
    spent = {id: due[current.id] + 1 for id in fought if id in due and id not in keeping}
    return turns.with_due(after, after.table, {id: max(round, due[id]) for id, round in spent.items()})
