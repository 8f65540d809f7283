"""Weapons and armor on the sheet, and the tracker's buttons."""

from rules.core.modifiers import effect_terms
from rules.core.outcome import Term
from rules.core.sheet import Stage, Status
from rules.core.values import name_key
from rules.core.view import Button, Row, Section
from rules.iridium.combat import gear
from rules.iridium.combat.foes import foes
from rules.iridium.combat.gear import Weapon
from rules.iridium.combat.planned_attack import PlannedAttack
from rules.iridium.data.effects import ARMOR
from rules.iridium.sheet import IridiumSheet
from rules.iridium.sheet_parts import USES_PER_LEVEL
from rules.iridium.table import IridiumScene
from rules.shared.support.wording import modifier_tag

MOST_NAMED_FOES = 4


def repeat_buttons(scene: IridiumScene, sheet: IridiumSheet) -> list[Button]:
    """The last attack once more, while its target lives and its weapon is at hand."""
    return scene.reuse(_repeat_buttons, sheet)


def _repeat_buttons(scene: IridiumScene, sheet: IridiumSheet) -> list[Button]:
    last = sheet.last_attack
    if last is None:
        return []
    target = scene.sheets.get(last.target)
    if target is None or target.stage != Stage.ACTIVE or not scene.sees(target):
        return []
    weapon = gear.find_weapon(sheet, scene.table, last.weapon)
    if weapon is None or target.status == Status.DEAD:
        return []
    plan = PlannedAttack(scene, sheet, target, weapon, last.maneuver, last.modifier)
    return [
        Button(
            f"Again: {plan.defender.name}, {last.maneuver.label}{modifier_tag(last.modifier)}",
            "attack",
            {"character": sheet.id, **last.model_dump(mode="json", exclude_defaults=True)},
            odds=plan.chance_to_get_through if plan.defense_is_known else None,
            closed=gear.out_of_shots(sheet, weapon),
        )
    ]


def attack_buttons(scene: IridiumScene, sheet: IridiumSheet) -> list[Button]:
    """A button for each foe, so that target, maneuver and Attack make three taps."""
    own = {"character": sheet.id}
    named = scene.narrowly(_named_foes, sheet.id)
    if not named:
        return [Button("Attack", "attack", own, ask=True)]
    return [Button(f"Attack {name}", "attack", {**own, "target": id}, ask=True) for id, name in named]


def _named_foes(scene: IridiumScene, id: str) -> list[tuple[str, str]]:
    """Each one's id and name, if they are few and their names differ."""
    others = foes(scene, scene.sheets[id]) if id in scene.sheets else []
    if len(others) > MOST_NAMED_FOES or len({foe.name for foe in others}) < len(others):
        return []
    return [(foe.id, foe.name) for foe in others]


def _weapon_row(sheet: IridiumSheet, weapon: Weapon) -> Row:
    notes = [f"Bonus {weapon.bonus:+}"]
    if sheet.is_creature:
        return Row(weapon.name, weapon.damage, notes[0])
    record = sheet.experience_with(weapon.name)
    notes.append(f"level {record.level}, {record.points} of {USES_PER_LEVEL} uses to the next")
    if weapon.ammunition:
        notes.append(f"{weapon.ammunition}: {gear.shots_left(sheet, weapon)}")
    if weapon.wielded:
        notes.append("in hand")
    return Row(weapon.label, weapon.damage, " · ".join(notes), meter=(record.points, USES_PER_LEVEL))


def _weapon_rows(scene: IridiumScene, sheet: IridiumSheet) -> list[Row]:
    weapons = gear.weapons(sheet, scene.table)
    carried = {name_key(weapon.name) for weapon in weapons}
    rows = [_weapon_row(sheet, weapon) for weapon in weapons]
    rows += [
        Row(record.weapon, note=f"Not carried · bonus {record.bonus:+} · level {record.level}")
        for record in sheet.weapons.values()
        if record.bonus and name_key(record.weapon) not in carried
    ]
    return rows


def weapons_section(scene: IridiumScene, sheet: IridiumSheet) -> Section:
    buttons = [*repeat_buttons(scene, sheet), *attack_buttons(scene, sheet)]
    return Section("weapons", "Attacks", scene.reuse(_weapon_rows, sheet), tab="combat", buttons=buttons)


def defense_section(scene: IridiumScene, sheet: IridiumSheet) -> Section:
    own, table = {"character": sheet.id}, scene.table
    guard = gear.blocking_weapon(sheet, table)
    change = Button("Change", "set-block", own, ask=True)
    worn = [Term(piece.item.label, piece.left) for piece in gear.worn_armor(sheet, table)]
    if from_effects := effect_terms(sheet, ARMOR):
        worn = [*(worn or [Term("Armor", gear.armor_points(sheet, table))]), *from_effects]
    rows = [
        Row("Blocks with", guard.label if guard else "Nothing", buttons=[change]),
        Row("Armor Points", str(gear.modified_armor(sheet, table)), explain=worn if len(worn) > 1 else ()),
    ]
    for piece in gear.armor_pieces(sheet, table):
        state = "Worn" if piece.item.equipped else "Not worn"
        spare = "; sell or drop it to use a spare" if piece.item.wear and piece.item.quantity > 1 else ""
        repair = Button("Repair", "repair", {**own, "item": piece.item.label}, ask=True)
        rows.append(
            Row(
                piece.item.label,
                f"{piece.left} / {piece.ware.points}",
                (state if piece.left else "Destroyed until repaired") + spare,
                buttons=[repair] if piece.item.wear else (),
                meter=(piece.left, piece.ware.points),
            )
        )
    return Section("defense", "Defense", rows, tab="combat")


def facts_section(sheet: IridiumSheet) -> Section:
    facts = sheet.statblock.facts if sheet.statblock else {}
    return Section("facts", "Description", [Row(*fact) for fact in facts.items()], "facts", "combat")
