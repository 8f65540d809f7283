"""The one reader of 3.5 stat blocks, built-in and pasted, which converts them to this game."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from rules.core.game import CreatureReading
from rules.core.values import name_key
from rules.elric.bestiary.lines import SIZE_AND_TYPE, cut_into_lines, split_outside_brackets
from rules.elric.bestiary.read_attacks import read_attacks, read_description, read_special_attacks
from rules.elric.bestiary.read_qualities import read_qualities, take_traits_of_type
from rules.elric.bestiary.reading import Reading
from rules.elric.creature_traits import ABILITY_NAMES, CreatureType, Size
from rules.elric.data.levels import Ability, Save
from rules.elric.data.skills import find_skill, split_subject
from rules.elric.sheet_parts import Nature
from rules.errors import Refusal

HIT_DICE = re.compile(r"(?P<dice>(?:\d/\d ?|\d{1,3})d\d{1,3}(?: ?(?:[-+]|plus) ?\d{1,4}(?:d\d{1,3})?)*)")
HIT_POINTS = re.compile(r"\( ?(\d{1,4}) ?hp ?\)", re.IGNORECASE)
WORN = re.compile(r"(?i)armou?r|shield|buckler|leather|hide|mail|plate|chain|barding|padded|bracers")
SKILL = re.compile(r"(?P<name>[^+]+?) ?(?P<bonus>[-+] ?\d{1,3})(?P<remark> ?\(.*\))?\.?")
SKILL_NAMES = {
    "appraise": "Evaluate",
    "bluff": "Fast Talk",
    "disable device": "Trap",
    "knowledge (nature)": "Knowledge (Natural World)",
    "move silently": "Move Quietly",
    "open lock": "Pick Lock",
    "sense motive": "Insight",
    "sleight of hand": "Pick Pocket",
}
# A stat block has no line that says "demon", so they are known by these words in a name or a subtype.
FIENDS = re.compile(
    r"(?i)\b(?:demon|devil|tanar'ri|baatezu|babau|balor|bebilith|dretch|glabrezu|hezrou|marilith|nalfeshnee"
    r"|quasit|retriever|succubus|vrock|erinyes|hellcat|imp|lemure|pit fiend)\b"
)
NATURES = {CreatureType.ELEMENTAL: Nature.ELEMENTAL, CreatureType.UNDEAD: Nature.UNDEAD}


def read_pasted(text: str) -> CreatureReading:
    reading = read_lines(*cut_into_lines(text))
    return CreatureReading(reading.fields | {"notes": reading.notes}, reading.not_understood)


def read_lines(lines: Mapping[str, str], prose: Sequence[str] = ()) -> Reading:
    """The lines are by their printed labels, with `plain` signs."""
    reading = Reading()
    given = {label: text for label, text in lines.items() if text.strip(" -").casefold() not in ("", "none")}
    if "Hit Dice" not in given:
        raise Refusal("The Hit Dice line is empty.", "text")
    if "Full Attack" not in given and "Attack" in given:
        given["Full Attack"] = given.pop("Attack")
    for label, read in READERS.items():
        if label in given:
            read(reading, given.pop(label))
    for label, text in given.items():
        if text != lines.get("Full Attack"):
            reading.remark(label, text)
    for paragraph in prose:
        read_description(reading, paragraph)
    take_traits_of_type(reading)
    reading.fields["nature"] = _nature(reading, lines)
    return reading


def _nature(reading: Reading, lines: Mapping[str, str]) -> Nature:
    kind = reading.fields.get("type", CreatureType.HUMANOID)
    words = " ".join(lines.get(label, "") for label in ("Name", "Size/Type", "Special Attacks"))
    if kind in (CreatureType.OUTSIDER, CreatureType.CONSTRUCT) and FIENDS.search(words):
        return Nature.DEMON
    return NATURES.get(kind, Nature.ORDINARY)


def _number(text: str) -> int:
    return int(text.replace(" ", ""))


def _rest(reading: Reading, label: str, text: str) -> None:
    """What is left of a line once its figures are taken out. In brackets it is only an aside."""
    text = " ".join(text.split()).strip(" ,;.")
    if re.fullmatch(r"\(.*\)", text):
        reading.remark(label, text)
    elif text:
        reading.doubt(label, text)


def _name(reading: Reading, text: str) -> None:
    reading.fields["name"] = text


def _size_and_type(reading: Reading, text: str) -> None:
    if found := SIZE_AND_TYPE.match(text):
        reading.fields |= {"size": Size(found["size"]), "type": CreatureType(found["type"])}
        reading.add("subtypes", *map(name_key, split_outside_brackets(found["subtypes"] or "", ",")))
    _rest(reading, "Size and type", text[found.end() :] if found else text)


def _alignment(reading: Reading, text: str) -> None:
    """Of "Usually neutral good or neutral evil", the first."""
    words = re.findall(r"\b(?:lawful|chaotic|neutral|good|evil)\b", re.split(r"\(| or ", text.lower())[0])
    if words:
        reading.fields["alignment"] = " ".join(words[:2])
    if text.lower() != reading.fields.get("alignment"):
        reading.remark("Alignment", text)


def _challenge_rating(reading: Reading, text: str) -> None:
    if found := re.match(r"1/[1-9]\d?\b|\d{1,3}\b", text):
        reading.fields["challenge_rating"] = float(Fraction(found[0]))
    if not found:
        reading.doubt("Challenge Rating", text)
    elif found[0] != text:
        reading.remark("Challenge Rating", text)


def _hit_dice(reading: Reading, text: str) -> None:
    """Each monster rolls its own hit points, unless it has less than one die."""
    found, usual = HIT_DICE.match(text.lower()), HIT_POINTS.search(text)
    if not found or re.match(r"\d/0|0", text) or ("/" in found[0] and not usual):
        raise Refusal(f"The Hit Dice, “{text[:60]}”, should read like “4d8+11 (29 hp)”.", "text")
    dice = found[0].replace("plus", "+").replace(" ", "")
    counts = re.findall(r"([\d/]+)d", dice)
    reading.fields["hit_dice"] = float(sum(map(Fraction, counts)))
    reading.fields["hit_points"] = usual[1] if usual and "/" in dice else dice
    _rest(reading, "Hit Dice", HIT_POINTS.sub("", text[found.end() :]))


def _initiative(reading: Reading, text: str) -> None:
    if found := re.match(r"[-+]? ?\d{1,3}\b", text):
        reading.fields["initiative"] = _number(found[0])
    _rest(reading, "Initiative", text[found.end() :] if found else text)


def _speed(reading: Reading, text: str) -> None:
    reading.fields["speed"] = text


def _armor_class(reading: Reading, text: str) -> None:
    """Only worn and natural armor carry over. Size and Dexterity are in its parry already."""
    found = re.match(r"(?i)(?:AC )?(-?\d{1,3})(?: ?\(([^()]*)\))?", text)
    if not found or (found[2] is None and found[1] != "10"):
        reading.doubt("Armor Class, which doesn't say how much of it is armor", text)
        return
    armor = {"armor": 0, "natural_armor": 0}
    unused = []
    for part in split_outside_brackets(found[2] or "", ","):
        bonus = re.match(r"([-+] ?\d{1,3}) ?(.+)", part)
        if bonus and "natural" in bonus[2].lower():
            armor["natural_armor"] += _number(bonus[1])
        elif bonus and WORN.search(bonus[2]):
            armor["armor"] += _number(bonus[1])
        elif not (bonus and re.fullmatch(r"(?i)size|dex\.?", bonus[2])):
            unused.append(part)
    reading.fields |= armor
    reading.doubt("Armor Class, not counted", *unused)
    rest = re.sub(r"(?i)(?:touch|flat-? ?footed) ?-? ?\d*", "", text[found.end() :])
    _rest(reading, "Armor Class", rest)


def _grapple(reading: Reading, text: str) -> None:
    found = re.match(r"[-+]? ?\d{1,3} ?/ ?([-+] ?\d{1,3}|-)", text)
    if found and found[1] != "-":
        reading.fields["grapple"] = _number(found[1])
    _rest(reading, "Base Attack/Grapple", text[found.end() :] if found else text)


def _saves(reading: Reading, text: str) -> None:
    saves = {}
    for save in Save:
        found = re.search(rf"(?i)\b{save[:3]}[a-z]* ?([-+]? ?\d{{1,3}}\b|-)", text)
        if found is None:
            reading.doubt("Saves", f"no {save.label} is given")
            continue
        saves[save.value] = 0 if found[1] == "-" else _number(found[1])
        text = text.replace(found[0], "", 1)
    reading.fields["saves"] = saves
    _rest(reading, "Saves", text)


def _abilities(reading: Reading, text: str) -> None:
    """Wisdom is Power, and an ability that it lacks is 0."""
    score = re.compile(rf"(?ai)\b({'|'.join(ABILITY_NAMES)})[ _]?(\d{{1,3}}\b|-)")
    scores = {ABILITY_NAMES[name_key(name)].value: value for name, value in score.findall(text)}
    reading.fields["abilities"] = {name: 0 if value == "-" else int(value) for name, value in scores.items()}
    reading.doubt("Abilities", *(f"no {each.label} is given" for each in Ability if each not in scores))
    _rest(reading, "Abilities", score.sub("", text))


def _skills(reading: Reading, text: str) -> None:
    skills: dict[str, int] = {}
    asides, unread = [], []
    for part in split_outside_brackets(text, r"[,;]|(?<=\d) (?=[A-Z])"):
        found = SKILL.fullmatch(part)
        name = _skill_name(found["name"]) if found else None
        if not (found and name):
            unread.append(part)
            continue
        skills[name] = max(_number(found["bonus"]), skills.get(name, -100))
        if found["remark"]:
            asides.append(f"{name} {found['remark'].strip()}")
    reading.fields["skills"] = skills
    reading.remark("Skills", *asides)
    reading.doubt("Skills", *unread)


def _skill_name(printed: str) -> str | None:
    """Of the skills with a subject, only Knowledge keeps it in this game."""
    name = SKILL_NAMES.get(name_key(printed), printed)
    skill = find_skill(name, {}) or find_skill(split_subject(name)[0], {})
    return skill.name if skill else None


READERS: dict[str, Callable[[Reading, str], None]] = {
    "Name": _name,
    "Size/Type": _size_and_type,
    "Challenge Rating": _challenge_rating,
    "Alignment": _alignment,
    "Hit Dice": _hit_dice,
    "Initiative": _initiative,
    "Speed": _speed,
    "Armor Class": _armor_class,
    "Base Attack/Grapple": _grapple,
    "Full Attack": read_attacks,
    "Special Attacks": read_special_attacks,
    "Special Qualities": read_qualities,
    "Saves": _saves,
    "Abilities": _abilities,
    "Skills": _skills,
}
