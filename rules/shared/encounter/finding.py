"""Finding the creature that a GM means by "Three ogres" or "young red dragon"."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple

from rules.core.game import Creature
from rules.core.searching import fold
from rules.core.values import name_key
from rules.errors import Refusal
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import listed

NUMBER_WORDS = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
NUMBERS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(NUMBER_WORDS, start=1)}
COUNT_FIRST = re.compile(
    rf"(?P<count>\d+(?= ?[x×*]? )|(?:{'|'.join(NUMBERS)})(?= ))(?: ?[x×*])? (?P<name>.+)"
)
COUNT_LAST = re.compile(r"(?P<name>.+) [x×*] ?(?P<count>\d+)")
# What is left of these endings is the same for one and for many: wolf and wolves, harpy and harpies.
ENDING = re.compile(r"(?<=\w\w)(?:ves|fe?|ies|ie|y|uses|us|i|(?<=m)[ae]n|es|e|(?<!s)s)$")
MOST_OFFERED = 5
MOST_COMPLETIONS = 15

KeysByWords = dict[frozenset[str], list[str]]


class Index(NamedTuple):
    """A shelf's keys by their words, in any order, as one or as many."""

    whole: KeysByWords  # "brown bears" are "Bear, Brown"
    first_part: KeysByWords  # a "goblin" is "Goblin, 1st-Level Warrior"
    later_part: KeysByWords  # after a comma or in brackets, as "solar" is; a "horror" is no "Hook Horror"


def find_creature(scene: AnyScene, typed: str, *, suggest: bool = True) -> tuple[Any, int | None]:
    """One of the GM's, or else a built-in one, and the number of them if that was typed too.

    To `suggest` others for an unknown name takes far longer than finding one.
    """
    shelves: list[Mapping[str, Any]] = [scene.outside.bestiary(), scene.game.built_in_creatures()]
    key = name_key(typed)
    readings: list[tuple[str, int | None]] = [(key, None)]
    if found := COUNT_FIRST.fullmatch(key) or COUNT_LAST.fullmatch(key):
        count = found["count"]
        readings.append((found["name"], NUMBERS.get(count) or int(count)))
    for matching in (_same_name, _same_words, _same_first_part, _part_of_name):
        for name, number in readings:
            for shelf in shelves:
                keys = matching(name, tuple(shelf))
                if len(keys) == 1:
                    return shelf[keys[0]], number
                if keys:
                    raise Refusal(f"Which “{typed}”? {_offer(shelf[key] for key in keys)}", "creature")
    alike = _alike(readings[-1][0], shelves) if suggest else []
    raise Refusal(f"Your bestiary has no “{typed}”. {_offer(alike)}".strip(), "creature")


def _alike(name: str, shelves: Sequence[Mapping[str, Creature]]) -> list[Creature]:
    if wordier := [each for shelf in shelves for each in shelf.values() if has_words(each.name, name)]:
        return wordier
    return [shelf[key] for shelf in shelves for key in get_close_matches(name, list(shelf), cutoff=0.75)]


def has_words(name: str, typed: str) -> bool:
    """All of them, as one or as many: "Human Warrior Skeleton" has "human skeletons"."""
    return bool(_stems(typed)) and _stems(typed) <= _stems(name)


def _completions(shelf: Mapping[str, Creature], typed: str) -> list[Creature]:
    """A few whose names hold what has been typed so far, those that begin with it first."""
    start = name_key(typed)
    keys = sorted((key for key in shelf if start and start in key), key=lambda key: not key.startswith(start))
    return [shelf[key] for key in keys[:MOST_COMPLETIONS]]


def suggested_creatures(scene: AnyScene, typed: Iterable[str]) -> list[str]:
    """The names of the GM's own creatures, and of only those built-in ones that fit what has been typed."""
    creatures = list(scene.outside.bestiary().values())
    for text in typed:
        creatures += _completions(scene.game.built_in_creatures(), text)
    return list(dict.fromkeys(creature.name for creature in creatures))


def _offer(creatures: Iterable[Creature]) -> str:
    names = [f"“{creature.name}”" for creature in creatures]
    if len(names) > MOST_OFFERED:
        names[MOST_OFFERED:] = [f"{len(names) - MOST_OFFERED} more"]
    return f"The bestiary has {listed(names)}." if names else ""


@lru_cache(maxsize=4096)
def _stems(name: str) -> frozenset[str]:
    return frozenset(ENDING.sub("", word) for word in fold(name).split())


@lru_cache(maxsize=32)
def _index(keys: tuple[str, ...]) -> Index:
    index = Index({}, {}, {})
    for key in keys:
        first, *later = map(_stems, re.split("[,(]", key))
        _file(index.whole, key, {_stems(key)})
        _file(index.first_part, key, {first})
        _file(index.later_part, key, set(later))
    return index


def _file(keys: KeysByWords, key: str, under: Iterable[frozenset[str]]) -> None:
    for words in under:
        if words:
            keys.setdefault(words, []).append(key)


def _same_name(name: str, keys: tuple[str, ...]) -> list[str]:
    return [name] if name in keys else []


def _same_words(name: str, keys: tuple[str, ...]) -> list[str]:
    return _index(keys).whole.get(_stems(name), [])


def _same_first_part(name: str, keys: tuple[str, ...]) -> list[str]:
    return _index(keys).first_part.get(_stems(name), [])


def _part_of_name(name: str, keys: tuple[str, ...]) -> list[str]:
    return _index(keys).later_part.get(_stems(name), [])
