"""Reading a stat block's full attack and its special attacks."""

import itertools
import re
from typing import Any

from rules.core.effects import ROUNDS_AN_HOUR
from rules.core.values import name_key
from rules.elric.bestiary.lines import split_outside_brackets
from rules.elric.bestiary.read_qualities import ENERGY, read_regeneration
from rules.elric.bestiary.reading import Reading
from rules.elric.creature_traits import ABILITY_NAMES
from rules.elric.data.damage_text import NO_DAMAGE
from rules.elric.data.immunities import FEAR, MIND_AFFECTING, POISON
from rules.elric.data.levels import Save
from rules.elric.sheet_parts import AttackKind

LONGEST_ATTACK = 200
DICE = r"\d{1,3}(?:d\d{1,3})?(?:[-+]\d{1,3})?"
ATTACK = re.compile(
    r"(?i)(?:(?P<times>\d{1,2}) )?(?P<name>(?:(?! melee| ranged).)+?) ?"
    r"(?P<bonuses>[-+]\d{1,3}(?:/[-+]\d{1,3})*) ?"
    r"(?P<reach>melee|ranged)?(?P<touch> touch)? ?(?:\((?P<damage>[^()]*)\))?(?P<critical>/x\d)?\.?"
)
SWARM = re.compile(rf"(?i)swarm \(({DICE})(?: plus ([a-z ]+))?\)")
DAMAGE = re.compile(rf"({DICE})((?:/\d\d-20)?)(?:/x?([2-6]))?( (?:{ENERGY}))?")
LOSS = rf"{DICE} (?:{'|'.join(ABILITY_NAMES)})\b"
DRAIN = re.compile(rf"({LOSS})(?: damage| drain)?")
SAVE_OR_LOSS = re.compile(
    rf"\bor (?:take|suffer) ({DICE}) points? of ({'|'.join(ABILITY_NAMES)}) (?:drain|damage)"
)
POISON_DAMAGE = re.compile(
    rf"initial (?:and secondary damage (?P<both>{LOSS}(?: and {LOSS})?)"
    rf"|damage (?P<first>{LOSS}), secondary damage (?P<second>{LOSS}))"
)
SINGULARS = {"hooves": "hoof"}
DRAGONS_BREATHE_EVERY = "1d4"


def read_attacks(reading: Reading, text: str) -> None:
    """Attacks joined by "and" make one full attack, and "or" begins another."""
    text = re.sub(r"(?<=[-+/]) (?=[-+\d])|,(?= \()| \(\+\d+ Str bonus\)", "", text)
    for routine, alternative in enumerate(split_outside_brackets(text, "[,;]? or "), start=1):
        for part in split_outside_brackets(alternative, r"[,;]? and |[,;]"):
            found = ATTACK.fullmatch(part) if len(part) <= LONGEST_ATTACK else None
            if swarm := SWARM.fullmatch(part):
                note = f"Plus {swarm[2]}." if swarm[2] else ""
                reading.add(
                    "special_attacks", {"name": "Swarm", "area": True, "damage": swarm[1], "note": note}
                )
            elif found and (found["reach"] or found["damage"]):
                _add_attacks(reading, found, routine)
            else:
                reading.doubt("Full Attack", part)


def _add_attacks(reading: Reading, found: re.Match[str], routine: int) -> None:
    """Two damages, as in "2 daggers +3 melee (1d6+2, 1d6+1)", are the first blow's and the others'."""
    name, times = found["name"], int(found["times"] or 1)
    if times > 1:
        name = SINGULARS.get(name.lower()) or name.removesuffix("s")
    bonuses = [int(bonus) for bonus in found["bonuses"].split("/")]
    if any(first - second != 5 for first, second in itertools.pairwise(bonuses)):
        reading.doubt("Full Attack, where further attacks are taken to be at -5 each", found[0])
    printed = (found["damage"] or "") + (found["critical"] or "")
    damages = [(printed, times)]
    if times > 1 and re.search(r", ?\d", printed):
        first, others = printed.split(",", 1)
        damages = [(first, 1), (others.strip(), times - 1)]
    for damage, count in damages:
        attack = {
            "name": _unused_name(reading, name[0].upper() + name[1:]),
            "bonus": bonuses[0],
            "damage": _damage(reading, name, damage),
            "times": count,
            "kind": _kind(found),
            "further": len(bonuses) - 1 or None,
            "routine": routine,
        }
        reading.add("attacks", attack)


def _unused_name(reading: Reading, name: str) -> str:
    used = {name_key(attack["name"]) for attack in reading.fields.get("attacks", ())}
    numbered = (f"{name} ({number})" for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if name_key(each) not in used)


def _kind(found: re.Match[str]) -> AttackKind:
    touch = found["touch"] or "touch" in found["name"].lower()
    if name_key(found["reach"] or "") == "ranged":
        return AttackKind.RANGED_TOUCH if touch else AttackKind.MISSILE
    return AttackKind.TOUCH if touch else AttackKind.MELEE


def _damage(reading: Reading, attack: str, printed: str) -> str:
    """As `damage_text` reads it. Harm to an ability becomes a special attack."""
    dice, riders = [], []
    for part in split_outside_brackets(re.sub(r" (?=[-+/])|(?<=/) ", "", printed.lower()), " plus | and |, "):
        part, *alternatives = part.split(" or ")
        reading.doubt(f"{attack}, instead of {part}", *alternatives)
        if found := DAMAGE.fullmatch(part):
            dice.append(found[1] + found[2] + (f"/x{found[3]}" if found[3] else "") + (found[4] or ""))
        elif drain := DRAIN.fullmatch(part):
            name = f"{ABILITY_NAMES[drain[1].split()[1]].label} damage"
            reading.add("special_attacks", {"name": name, "at_once": {"ability_damage": drain[1]}})
            riders.append(name)
        elif re.search(r"\d", part):
            reading.doubt(f"Damage of {attack}", part)
        else:
            riders.append(part)
    return " plus ".join([*(dice or [NO_DAMAGE]), *riders])


def read_special_attacks(reading: Reading, text: str) -> None:
    """Most are only named here, with their figures in the description."""
    unread = []
    for part in split_outside_brackets(text, "[,;]"):
        name, _, figures = part.partition("(")
        if special := _special_attack(name.strip(), figures):
            reading.add("special_attacks", special)
        else:
            unread.append(part)
    reading.doubt("Special Attacks", *unread)


def read_description(reading: Reading, paragraph: str) -> None:
    """A paragraph such as "Poison (Ex): …". Prose can say anything, so it is always shown as well."""
    if found := re.match(r"([\w' -]{3,30}) \((?:Ex|Su|Sp)\) ?:(.*)", paragraph):
        if special := _special_attack(found[1], found[2]):
            # The attack's line may have named it already, without its save.
            earlier = reading.fields.get("special_attacks", [])
            reading.fields["special_attacks"] = [
                each for each in earlier if "save" in each or each["name"] != special["name"]
            ]
            reading.add("special_attacks", special)
        elif name_key(found[1]) == "regeneration":
            read_regeneration(reading, found[2])
    reading.not_understood.append(paragraph)


def _special_attack(name: str, figures: str) -> dict[str, Any] | None:
    """Poison, a drain, a breath weapon or frightful presence, in the set forms in which they are printed."""
    figures = figures.lower()
    save = re.search(r"\b(fort|ref|will)(?:itude|lex)?\b", figures)
    dc = re.search(r"\bdc (\d{1,3})\b", figures)
    if not (save and dc):
        return None
    kind = next(each for each in Save if each.startswith(save[1]))
    special = {"name": name.capitalize(), "save": kind, "dc": int(dc[1])}
    if name_key(name) == "poison" and (found := POISON_DAMAGE.search(figures)):
        first, second = (found["both"] or found[each] for each in ("first", "second"))
        harm = {"at_once": {"ability_damage": first}, "later": {"ability_damage": second}}
        return special | harm | {"kinds": [POISON]}
    if name_key(name).endswith((" drain", " damage")) and (found := SAVE_OR_LOSS.search(figures)):
        loss = {"ability_damage": f"{found[1]} {found[2]}"}
        return special | {"name": f"{ABILITY_NAMES[found[2]].label} damage", "at_once": loss}
    if name_key(name) == "frightful presence":
        shaken = {"condition": "Shaken", "rounds": "4d6", "panics_up_to": 4}
        return special | {"area": True, "kinds": [FEAR, MIND_AFFECTING], "at_once": shaken}
    if name_key(name) == "breath weapon" and "half" in figures:
        return _breath(special, figures)
    return None


def _breath(special: dict[str, Any], figures: str) -> dict[str, Any] | None:
    wait = re.search(rf"every ({DICE}) rounds", figures)
    damage = re.search(r"\d{1,3}d\d{1,3}(?:\+\d{1,3})?", figures.replace(wait[0], "") if wait else figures)
    energy, shape = re.search(ENERGY, figures), re.search("cone|line", figures)
    if damage is None:
        return None
    return special | {
        "area": True,
        "damage": damage[0],
        "energy": energy[0] if energy else "",
        "half": True,
        "recharge": wait[1] if wait else _longer_wait(figures),
        "note": f"A {shape[0]}." if shape else "",
    }


def _longer_wait(figures: str) -> str:
    """In rounds, for a breath that is "once per hour" or "1/day"."""
    found = re.search(r"\b(?:once (?:per|an?|every) |1/)(hour|day)", figures)
    if found is None:
        return DRAGONS_BREATHE_EVERY
    return str(ROUNDS_AN_HOUR if found[1] == "hour" else 24 * ROUNDS_AN_HOUR)
