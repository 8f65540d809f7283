"""Read a hazard as people write it: "6d6 fire, Reflex 15 for half"."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from typing import NamedTuple

from rules.core.effects import ROUNDS_A_MINUTE, ROUNDS_AN_HOUR
from rules.core.harm import OnSave
from rules.core.numbers import plain_digits
from rules.core.values import name_key
from rules.core.view import Choice
from rules.errors import Refusal
from rules.shared.support.wording import listed

FLAGS = re.IGNORECASE
TERM = r"(?:\d*d(?:\d+|%)(?:[kd][hl]\d*|!|ro[<>=]?\d+)*|\d+)"
DICE = re.compile(rf"\(*{TERM}\)*(?: ?[-+x×*/] ?\(*{TERM}\)*)*", FLAGS)
ANY_DIE = re.compile(r"\dd[\d%]", FLAGS)
UNITS = {"round": 1, "minute": ROUNDS_A_MINUTE, "hour": ROUNDS_AN_HOUR}
LAST_CONDITION = (
    r"(?:(?:be|become|fall|knocked) )*(?P<name>[^\W\d][^\d,;.()]*?)"
    rf"(?:,? (?:for )?(?P<count>[1-9]\d{{0,3}}) (?P<unit>{'|'.join(UNITS)})s?)?[ .)]*$"
)
CONDITION = re.compile(rf"\b(?:or|and) {LAST_CONDITION}", FLAGS)
BARE_CONDITION = re.compile(rf"[,;] ?{LAST_CONDITION}", FLAGS)
ROLLED_TIME = re.compile(rf"\b\d*d\d+(?: ?[-+] ?\d+)? (?:{'|'.join(UNITS)})s?\b", FLAGS)
HALF = re.compile(r"\b(?:half|halves|halved)\b|\b1/2\b", FLAGS)
NONE = re.compile(r"\b(?:none|negates?|negated|avoids?|no damage)\b", FLAGS)
NO_SAVE = re.compile(r"\bno (?:save|saving throw)\b", FLAGS)
NUMBER = re.compile(r"(?:[-+] ?)?\d+")
FILLER = re.compile(
    r"\b(?:a|an|at|check|damage|dc|dmg|for|hp|lfp|of|on|points?|saves?|saving|successful|success|throw|to|vs)"
    r"(?![^\W\d])",
    FLAGS,
)
CLAUSE_END = re.compile(r"[,;:.()/\]]| - ")
SHORTEST_ABBREVIATION = 3
MOST_WORDS_OF_ENERGY = 2
EXAMPLE = "Write the damage, any kind, and then any save, such as “{}”."


class HazardLine(NamedTuple):
    dice: str = ""
    energy: str | None = None
    save: str | None = None  # the label of one of the game's saves
    number: str | None = None  # beside the save, with any sign: its DC or its modifier
    on_save: OnSave | None = None
    condition: str | None = None
    rounds: int | None = None


def find_save(name: str, saves: Sequence[Choice]) -> Choice | None:
    """By its name, or by the start of one and no other: "Fort", "ref"."""
    wanted = name_key(name.replace("_", " "))
    found = [
        save
        for save in saves
        if len(wanted) >= SHORTEST_ABBREVIATION and f" {wanted}" in f" {name_key(save.label)}"
    ]
    return found[0] if len(found) == 1 else None


def unknown_save(name: str, saves: Sequence[Choice], field: str) -> Refusal:
    choices = listed((save.label for save in saves), "or")
    return Refusal(f"There is no save called “{name}”. Choose {choices}.", field)


def read_line(
    text: str, saves: Sequence[Choice], example: str, conditions: Collection[str] = ()
) -> HazardLine:
    """Every word must be understood. A refusal names the first that is not.

    `conditions` are the keys of those that may end the line with no "or" before them.
    """
    text = unicodedata.normalize("NFKC", plain_digits(text)).replace("[", " ")
    line = HazardLine()
    if rolled := ROLLED_TIME.search(text):
        raise Refusal(f"A time can't be dice, as “{rolled[0]}” is. Roll it, and give the number.", "dice")
    if not DICE.match(text) and ANY_DIE.search(text):
        raise Refusal(f"Begin with the damage, as in “{example}”.", "dice")
    if dice := DICE.match(text):
        line, text = line._replace(dice=dice[0]), text[dice.end() :]
    if condition := _find_condition(text, conditions):
        rounds = int(condition["count"]) * UNITS[condition["unit"].lower()] if condition["count"] else None
        line, text = line._replace(condition=condition["name"], rounds=rounds), text[: condition.start()]
    for pattern, on_save in ((HALF, OnSave.HALF), (NONE, OnSave.NONE)):
        if line.on_save is None and pattern.search(text):
            line, text = line._replace(on_save=on_save), pattern.sub(",", text)
    text = FILLER.sub(" ", NO_SAVE.sub(",", text))
    if number := NUMBER.search(text):
        line, text = line._replace(number=number[0].replace(" ", "")), NUMBER.sub(",", text, count=1)

    first, *clauses = (clause.split() for clause in CLAUSE_END.split(text))
    energy, save = _split_off_save(first, saves)
    if not line.dice:
        clauses.insert(0, energy)
    elif len(energy) > MOST_WORDS_OF_ENERGY or not all(map(_may_be_energy, energy)):
        raise _unread(energy, example)
    else:
        line = line._replace(energy=" ".join(energy) or None)
    for words in filter(None, clauses):
        if save or not words[0].isalpha():
            raise _unread(words, example)
        save = find_save(" ".join(words), saves)
        if save is None:
            raise unknown_save(" ".join(words), saves, "dice")
    if line.number and not save:
        raise Refusal(f"No save goes with the {line.number}. {EXAMPLE.format(example)}", "dice")
    return line._replace(save=save.label if save else None)


def _find_condition(text: str, conditions: Collection[str]) -> re.Match[str] | None:
    bare = BARE_CONDITION.search(text)
    return bare if bare and name_key(bare["name"]) in conditions else CONDITION.search(text)


def _may_be_energy(word: str) -> bool:
    return word.replace("-", "").isalpha() and word.lower() not in ("and", "or")


def _split_off_save(words: list[str], saves: Sequence[Choice]) -> tuple[list[str], Choice | None]:
    """With no comma between them, the save follows the kind of damage: "fire Reflex"."""
    for start in range(len(words)):
        if save := find_save(" ".join(words[start:]), saves):
            return words[:start], save
    return words, None


def _unread(words: Sequence[str], example: str) -> Refusal:
    advice = f"{EXAMPLE.format(example)} A condition goes last, after “or”."
    return Refusal(f"“{' '.join(words)}” was not understood. {advice}", "dice")
