"""The forms and previews of attacks, blocks and repairs."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.modifiers import effect_terms
from rules.core.sheet import Status
from rules.core.view import Choice, Form
from rules.errors import Refusal
from rules.iridium.combat import gear
from rules.iridium.combat.attack import AttackInputs, plan_attack
from rules.iridium.combat.blocking import CANT_BLOCK
from rules.iridium.combat.foes import foes, usual_target
from rules.iridium.combat.planned_attack import PlannedAttack
from rules.iridium.combat.repair import RepairInputs, damaged_armor, plan_repair
from rules.iridium.combat.wording import forecast
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.names import Difficulty
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.support.wording import coins, signed


def attack_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheet(str(known.get("character")))
    targets = target_choices(scene, sheet)
    if not targets:
        raise Refusal("There is nobody to attack. The GM can add monsters.")
    first = usual_target(scene, sheet)
    target = next((choice.value for choice in targets if choice.value == known.get("target")), first)
    usual, maneuver = _last_choices(scene, sheet)
    weapon = gear.find_weapon(sheet, scene.table, str(known.get("weapon"))) or usual
    modifier = known.get("modifier")
    modifier = modifier if isinstance(modifier, int) else 0

    def choice(maneuver: Difficulty) -> Choice:
        hint = ""
        if target:
            hint = forecast(PlannedAttack(scene, sheet, scene.sheets[target], weapon, maneuver, modifier))
        return Choice(maneuver.value, f"{maneuver.label}: {DIFFICULTIES[maneuver].maneuver}", hint)

    weapons = gear.weapons(sheet, scene.table)
    return Form(
        submit="Attack",
        choices={
            "target": targets,
            "weapon": [
                Choice(w.label, f"{w.label} {w.damage}", closed=gear.out_of_shots(sheet, w)) for w in weapons
            ],
            "maneuver": [choice(maneuver) for maneuver in Difficulty],
        },
        initial={"target": first, "weapon": usual.label, "maneuver": maneuver.value},
        hide=["weapon"] if len(weapons) == 1 else (),
        more=["modifier"],
    )


def attack_preview(scene: IridiumScene, inputs: AttackInputs) -> Sequence[str]:
    plan = plan_attack(scene, inputs)
    chance = str(plan.hit_target.number)
    if effects := effect_terms(plan.attacker, *plan.hit_target.kinds):
        chance += f" ({', '.join(f'{name} {signed(amount)}' for name, amount in effects)})"
    if plan.defense_is_known:
        return [f"Attack chance {chance} against {plan.defender.name}: {forecast(plan)}."]
    return [f"Attack chance {chance}. Only the GM knows how well {plan.defender.name} is defended."]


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


def _last_choices(scene: IridiumScene, sheet: IridiumSheet) -> tuple[gear.Weapon, Difficulty]:
    """The weapon and maneuver that a new attack starts from: the last ones used, if possible."""
    last = sheet.last_attack
    weapon = gear.find_weapon(sheet, scene.table, last.weapon) if last else None
    if weapon is None or not weapon.wielded or gear.out_of_shots(sheet, weapon):
        weapon = gear.usual_weapon(sheet, scene.table)
    return weapon, last.maneuver if last else Difficulty.AVERAGE


def block_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheet(str(known.get("character")))
    guard = gear.blocking_weapon(sheet.but(blocks=True), scene.table)
    choices = [
        Choice(w.label, w.label, f"Bonus {w.bonus:+}", "" if w.can_block else CANT_BLOCK)
        for w in gear.weapons(sheet, scene.table)
    ]
    return Form(
        intro="The block is rolled for you whenever you are hit, so that nobody waits.",
        submit="Save",
        choices={"weapon": choices},
        initial={"blocks": sheet.blocks, "weapon": guard and guard.label},
    )


def repair_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    pieces = damaged_armor(scene, scene.sheet(str(known.get("character")))).values()
    return Form(
        intro="" if pieces else "No armor needs repair.",
        submit="Repair",
        choices={
            "item": [Choice(p.item.label, f"{p.item.label}, {p.left} / {p.ware.points}") for p in pieces]
        },
        hide=() if scene.actor.gm else ["price"],
    )


def repair_preview(scene: IridiumScene, inputs: RepairInputs) -> Sequence[str]:
    sheet, deal = plan_repair(scene, inputs)
    return [f"{deal}. That leaves {coins(sheet.gold)}."]
