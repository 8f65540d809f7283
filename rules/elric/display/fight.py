"""The sheet's weapons and defenses, and the buttons that the tracker offers."""

from collections.abc import Iterator

from rules.core.sheet import Status
from rules.core.view import Button, Row, Section
from rules.elric.checks import bonuses
from rules.elric.checks.d20 import chance
from rules.elric.combat import weapons
from rules.elric.combat.attack import Attack, declare_attack
from rules.elric.combat.defense import Threat, armor_terms, parry_terms
from rules.elric.combat.forms import heal_bonus, odds_to_show
from rules.elric.combat.strike import Strike
from rules.elric.combat.tactics import shelter
from rules.elric.combat.wording import tactics_text
from rules.elric.combat.wounds import FIRST_AID_DC
from rules.elric.data.equipment import critical_text
from rules.elric.display.buttons import ask, tap
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.errors import Refusal
from rules.shared.support.wording import modifier_tag, signed


def repeat_attack(scene: ElricScene, sheet: ElricSheet) -> Iterator[Button]:
    """The last attack again, for as long as it can be made and its target is on their feet."""
    if not sheet.last_attack:
        return
    last = sheet.last_attack
    inputs = {"character": sheet.id, **last.model_dump(mode="json", exclude_defaults=True)}
    try:
        attacker, defender, [(strike, terms), *_] = declare_attack(scene, Attack(**inputs))
    except Refusal:
        return
    if defender.life >= 0:
        threat = Threat(attacker, strike, shelter(last.tactics))
        odds = odds_to_show(scene, bonuses.total(terms), threat, defender)
        label = f"Again: {strike.name} at {defender.name}"
        if last.tactics:
            label += f", {tactics_text(last.tactics)}"
        yield Button(label + modifier_tag(last.modifier), "attack", inputs, odds=odds)


def first_aid_buttons(scene: ElricScene, sheet: ElricSheet) -> Iterator[Button]:
    if sheet.monster or sheet.is_creature or not sheet.conscious:
        return
    for id, name in scene.narrowly(_dying_friends, sheet.id):
        odds = chance(heal_bonus(scene, sheet), FIRST_AID_DC)
        yield Button(f"First aid for {name}", "first-aid", {"character": sheet.id, "target": id}, odds=odds)


def _dying_friends(scene: ElricScene, id: str) -> list[tuple[str, str]]:
    """Each one's id and name."""
    return [(s.id, s.name) for s in scene.party() if s.status == Status.DYING and s.id != id and not s.hidden]


def _monsters_about(scene: ElricScene, _: None) -> bool:
    return any(not s.hidden and s.status != Status.DEAD for s in scene.monsters())


def fight_buttons(scene: ElricScene, sheet: ElricSheet) -> list[Button]:
    buttons = [*scene.reuse(repeat_attack, sheet), ask(sheet, "Attack", "attack")]
    if sheet.grimoire or (sheet.statblock and sheet.statblock.spells):
        buttons.append(ask(sheet, "Cast", "cast"))
    return [*buttons, ask(sheet, "Other moves", "combat-move"), *first_aid_buttons(scene, sheet)]


def _strikes(scene: ElricScene, sheet: ElricSheet) -> list[Strike]:
    return list(weapons.strikes(sheet, scene.table).values())


def attacks_section(scene: ElricScene, sheet: ElricSheet) -> Section:
    """With creatures about, a tap on a weapon asks for its target. With none, it just rolls."""
    aimed = sheet.monster or scene.narrowly(_monsters_about, None)
    press, action = (ask, "attack") if aimed else (tap, "roll-attack")
    rows = [
        Row(
            strike.name,
            strike.bonuses_text,
            f"{strike.damage_text}, {critical_text(strike.threat_from, strike.multiplier)}",
            strike.attack,
            press(sheet, f"Attack with {strike.name}", action, weapon=strike.name),
        )
        for strike in scene.reuse(_strikes, sheet)
    ]
    buttons = [*scene.reuse(repeat_attack, sheet), *first_aid_buttons(scene, sheet)]
    if aimed:
        buttons.append(ask(sheet, "Other moves", "combat-move"))
    else:
        buttons.append(ask(sheet, "Attack another character", "attack"))
    return Section("attacks", "Attacks", rows, tab="combat", buttons=buttons)


def defense_section(scene: ElricScene, sheet: ElricSheet) -> Section:
    strike = weapons.parrying_strike(sheet, scene.table)
    parry = parry_terms(sheet, scene.table, strike)
    armor = armor_terms(sheet, scene.table)
    initiative = bonuses.initiative_terms(sheet)
    change = [ask(sheet, "Change", "parry-with")] if len(weapons.strikes(sheet, scene.table)) > 1 else []
    roll = tap(sheet, "Roll initiative", "roll-initiative")
    rows = [
        Row("Parry", signed(bonuses.total(parry)), f"{strike.name}; rolled for you", parry, buttons=change),
        Row("Armor", str(bonuses.total(armor)), "Taken off each hit" if armor else "None is worn", armor),
        Row("Initiative", signed(bonuses.total(initiative)), explain=initiative, roll=roll),
    ]
    return Section("defense", "Defense", rows, tab="combat")
