"""Reading a stat block's special qualities, and what its type implies."""

import re

from rules.elric.bestiary.lines import split_outside_brackets
from rules.elric.bestiary.reading import Reading
from rules.elric.creature_traits import CreatureType
from rules.elric.data import immunities
from rules.elric.data.immunities import ENERGIES

AND = r"(?:,? and |, ?)"
ENERGY = "|".join(ENERGIES)
HARM = "|".join([*ENERGIES, *immunities.OTHERS])
QUALITY = (
    r"(?:-|magic|epic|silver|cold iron|adamantine|good|evil|lawful|chaotic|slashing|piercing|bludgeoning)"
)
NUMBERED = {
    "spell_resistance": re.compile(r"\b(?:spell resistance|sr) (\d{1,3})\b"),
    "regeneration": re.compile(r"\bregeneration (\d{1,3})\b"),
    "fast_healing": re.compile(r"\bfast healing (\d{1,3})\b"),
}
REDUCTION = re.compile(rf"\b(?:damage reduction|dr) (\d{{1,3}}) ?/ ?({QUALITY}(?: (?:and|or) {QUALITY})*)")
RESISTANCES = re.compile(
    rf"\bresistance to (?:{ENERGY}) \d{{1,3}}(?:{AND}(?:{ENERGY}) \d{{1,3}})*"
    rf"|\b(?:{ENERGY}) resistance \d{{1,3}}"
)
LISTS = {
    "immunities": re.compile(
        rf"\bimmun(?:ity|e) to (?:{HARM})(?:{AND}(?:{HARM})\b(?! \d| res))*(?: effects)?"
    ),
    "vulnerabilities": re.compile(rf"\bvulnerab(?:ility|le) to (?:{ENERGY})(?:{AND}(?:{ENERGY})\b(?! \d))*"),
}
NEEDS_NO_RULE = re.compile(r"vision|scent|blindsight|blindsense|tremorsense|telepathy|traits")


def read_qualities(reading: Reading, text: str) -> None:
    text = text.lower()
    for name, pattern in NUMBERED.items():
        if found := pattern.search(text):
            reading.fields[name] = int(found[1])
            text = text.replace(found[0], "", 1)
    if found := REDUCTION.search(text):
        reading.fields |= {"damage_reduction": int(found[1]), "reduction_overcome_by": found[2].strip("-")}
        text = text.replace(found[0], "", 1)
    reading.fields["resistances"] = {
        energy: int(points)
        for phrase in RESISTANCES.findall(text)
        for energy, points in re.findall(rf"({ENERGY})\D*(\d+)", phrase)
    }
    text = RESISTANCES.sub("", text)
    for name, pattern in LISTS.items():
        reading.add(name, *(kind for phrase in pattern.findall(text) for kind in re.findall(HARM, phrase)))
        text = pattern.sub("", text)
    rest = split_outside_brackets(text, "[,;]")
    reading.remark("Special Qualities", *(part for part in rest if NEEDS_NO_RULE.search(part)))
    reading.doubt("Special Qualities", *(part for part in rest if not NEEDS_NO_RULE.search(part)))


def read_regeneration(reading: Reading, text: str) -> None:
    """From "Fire and acid deal normal damage to it", or "It takes normal damage from silvered weapons"."""
    found = re.search(r"([^.]*) deals? normal damage|takes? normal damage from ([^.]*)", text.lower())
    if found is None:
        return
    # The qualities of one weapon are all needed. Spells have none here.
    phrases = [each for each in re.split(f"{AND}| or ", found[1] or found[2]) if "descriptor" not in each]
    causes = [" and ".join(re.findall(rf"\b(?:{ENERGY}|(?!-){QUALITY})", phrase)) for phrase in phrases]
    reading.fields["regeneration_overcome_by"] = " or ".join(filter(None, causes))


def take_traits_of_type(reading: Reading) -> None:
    """A stat block takes these for granted. Here they are written out, so that a GM can change them."""
    kind: CreatureType | None = reading.fields.get("type")
    for word in (kind or "", *reading.fields.get("subtypes", ())):
        reading.add("immunities", *immunities.BY_TYPE.get(word, ()))
        if word in immunities.WEAK_TO:
            reading.add("vulnerabilities", immunities.WEAK_TO[word])
