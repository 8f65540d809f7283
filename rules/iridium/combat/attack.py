"""An attack: hit, block, armor and damage, and what the weapons learn from it."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Need, Status
from rules.core.values import Id, Name, name_key
from rules.core.view import Choice, Form
from rules.errors import Refusal
from rules.iridium.checks.percentile import refuse_if_dead
from rules.iridium.checks.rolls import SituationalModifier
from rules.iridium.combat import gear
from rules.iridium.combat.blow import Blow
from rules.iridium.combat.exchange import Exchange
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.names import Difficulty
from rules.iridium.sheet import MAX_WEAPONS, IridiumSheet
from rules.iridium.sheet_parts import LastAttack
from rules.iridium.table import IridiumScene
from rules.shared.support.wording import modifier_note


class AttackInputs(ForCharacter):
    target: Id = Field(title="Target")
    weapon: Name | None = Field(default=None, title="Weapon")
    maneuver: Difficulty = Field(default=Difficulty.AVERAGE, title="Maneuver")
    modifier: SituationalModifier = 0


def _blow(scene: IridiumScene, inputs: AttackInputs) -> Blow:
    attacker, defender = scene.sheet(inputs.character), scene.sheet(inputs.target, "target")
    if defender is attacker:
        raise Refusal("Choose someone else to attack.", "target")
    refuse_if_dead(defender, "target")
    weapon = gear.find_weapon(
        attacker, scene.table, inputs.weapon or gear.usual_weapon(attacker, scene.table).name
    )
    if weapon is None:
        raise Refusal(f"{attacker.name} has no weapon called {inputs.weapon}.", "weapon")
    if reason := gear.out_of_shots(attacker, weapon):
        raise Refusal(reason, "weapon")
    blow = Blow(scene, attacker, defender, weapon, inputs.maneuver, inputs.modifier)
    for sheet, used in ((attacker, weapon), (defender, blow.guard)):
        if used and len(sheet.weapons.keys() | {name_key(used.name)}) > MAX_WEAPONS:
            raise Refusal(
                f"{sheet.name} has experience with {MAX_WEAPONS} kinds of weapon, which is the limit."
            )
    return blow


def attack(scene: IridiumScene, inputs: AttackInputs) -> Outcome:
    """Attack a `target` with a `weapon` and a `maneuver`. The defender blocks with their standing choice.

    Dice: hit, block, armor, damage, then any weapon level-up, the attacker's first. The result has `damage`,
    before armor takes its share, and `outcome`: `miss`, `blocked`, `deflected` or `through`.
    """
    blow = _blow(scene, inputs)
    exchange = Exchange(blow)
    ending = exchange.resolve()
    attacker, defender = exchange.attacker, exchange.defender
    # A sheet's changes are public, and this one would name the hidden.
    if not defender.hidden:
        attacker = attacker.but(
            last_attack=LastAttack(
                target=defender.id, weapon=blow.weapon.name, maneuver=blow.maneuver, modifier=blow.modifier
            )
        )
    return Outcome(
        text=" ".join([exchange.sentence(ending), *exchange.news[defender.id], *exchange.news[attacker.id]])
        + modifier_note(inputs.modifier),
        steps=exchange.log.steps,
        gm_steps=exchange.log.gm_steps,
        result={"success": ending == "through", "outcome": ending, "damage": exchange.damage},
        sheets=[attacker, defender],
        about=[defender.id],
        announcement=exchange.hearsay(ending),
    )


def foes(scene: IridiumScene, sheet: IridiumSheet) -> list[IridiumSheet]:
    """The living on the other side, those still standing first."""
    side = scene.party() if sheet.monster else scene.monsters()
    return sorted((s for s in side if s.status != Status.DEAD), key=lambda s: s.status != Status.OK)


def target_choices(scene: IridiumScene, sheet: IridiumSheet) -> list[Choice]:
    own_side = scene.monsters() if sheet.monster else scene.party()
    allies = [s for s in own_side if s.id != sheet.id and s.status != Status.DEAD]
    return [
        *(
            Choice(s.id, s.name if s.status == Status.OK else f"{s.name} ({s.status})")
            for s in foes(scene, sheet)
        ),
        *(Choice(s.id, f"{s.name} (ally)") for s in allies),
    ]


def usual_target(scene: IridiumScene, sheet: IridiumSheet) -> str | None:
    """The last foe attacked, or else the first still standing. An ally is never the target unless chosen."""
    standing = [foe.id for foe in foes(scene, sheet) if foe.status == Status.OK]
    last = sheet.last_attack
    return last.target if last and last.target in standing else next(iter(standing), None)


def habit(scene: IridiumScene, sheet: IridiumSheet) -> tuple[gear.Weapon, Difficulty]:
    """The weapon and maneuver that a new attack starts from: the last ones used, if possible."""
    last = sheet.last_attack
    weapon = gear.find_weapon(sheet, scene.table, last.weapon) if last else None
    if weapon is None or not weapon.wielded or gear.out_of_shots(sheet, weapon):
        weapon = gear.usual_weapon(sheet, scene.table)
    return weapon, last.maneuver if last else Difficulty.AVERAGE


def _form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheet(str(known.get("character")))
    targets = target_choices(scene, sheet)
    if not targets:
        raise Refusal("There is nobody to attack. The GM can add monsters.")
    first = usual_target(scene, sheet)
    target = next((choice.value for choice in targets if choice.value == known.get("target")), first)
    usual, maneuver = habit(scene, sheet)
    weapon = gear.find_weapon(sheet, scene.table, str(known.get("weapon"))) or usual
    modifier = known.get("modifier")
    modifier = modifier if isinstance(modifier, int) else 0

    def choice(maneuver: Difficulty) -> Choice:
        hint = Blow(scene, sheet, scene.sheets[target], weapon, maneuver, modifier).forecast if target else ""
        return Choice(maneuver.value, f"{maneuver.label}: {DIFFICULTIES[maneuver].maneuver}", hint)

    weapons = gear.weapons(sheet, scene.table)
    return Form(
        submit="Attack",
        choices={
            "target": targets,
            "weapon": [
                Choice(w.name, f"{w.name} {w.damage}", closed=gear.out_of_shots(sheet, w)) for w in weapons
            ],
            "maneuver": [choice(maneuver) for maneuver in Difficulty],
        },
        initial={"target": first, "weapon": usual.name, "maneuver": maneuver.value},
        hide=["weapon"] if len(weapons) == 1 else (),
        more=["modifier"],
    )


def _preview(scene: IridiumScene, inputs: AttackInputs) -> Sequence[str]:
    blow = _blow(scene, inputs)
    if blow.known:
        return [f"Attack chance {blow.hit.number}: {blow.forecast}."]
    return [f"Attack chance {blow.hit.number}. Only the GM knows how well {blow.defender.name} is defended."]


ATTACK = Action(
    name="attack",
    title="Attack",
    inputs=AttackInputs,
    who=Who.OWNER,
    needs=Need.CONSCIOUS,
    run=attack,
    form=_form,
    preview=_preview,
    rolls=True,
)
