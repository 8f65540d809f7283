"""The one way that any search box finds text. `static/js/searching.js` does the same in the browser.

The log holds nothing in this form, so it can be improved, which `name_key` can't. The book's index does, so
a change needs a migration that makes the index again.
"""

import re
import unicodedata
from typing import NamedTuple

from rules.core.numbers import plain_digits
from rules.core.values import name_key

# Letters that Unicode doesn't take apart, and signs that are typed in more than one way.
SPELLINGS = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
SPELLINGS |= {"×": "*", "‘": "'", "ʼ": "'", "`": "'"} | dict.fromkeys("“”„«»「」", '"')
RESPELL = str.maketrans(SPELLINGS)
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
ARITHMETIC = re.compile(r"(?<=\d) ?([-+*x]) ?(?=d?\d)")
HYPHEN = re.compile(r"(?<=[^\W\d])-|[-+*](?!d?\d)")
TERM = re.compile(r'(-(?=[^\W\d]|"))?(?:"([^"]*)"|([^ ]+))')


def _letters(text: str) -> str:
    if not text.isascii():
        text = plain_digits(unicodedata.normalize("NFKD", text).casefold()).translate(RESPELL)
        text = "".join(letter for letter in text if unicodedata.category(letter) != "Mn")
    text = THOUSANDS.sub("", " ".join(text.lower().split()).replace("d%", "d100"))
    return ARITHMETIC.sub(lambda found: found[1].replace("x", "*"), text)


def fold(text: str) -> str:
    """Words without case, accents or punctuation. Dice keep their signs: "2d6 + 3" is "2d6+3"."""
    text = HYPHEN.sub(" ", _letters(text).replace("'", "").replace("`", ""))
    return " ".join(re.sub(r"[^\w+*-]", _gap, text.replace("_", " ")).split())


def fold_name(name: str) -> str:
    """What makes a typed name find a title or a person. One of punctuation alone keeps it."""
    return fold(name) or name_key(name)


def _gap(found: re.Match[str]) -> str:
    return found[0] if unicodedata.category(found[0]) in ("So", "Mc") else " "


class Wanted(NamedTuple):
    """One word or phrase of a search."""

    pattern: re.Pattern[str]
    letters: str  # without spaces, for a quick test that rules out most texts
    present: bool  # or else it must not be there


class Search:
    """Every word must be there, in any order. Takes "a phrase", -unwanted, and one OR another."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self._folded = fold(typed)
        self._literal = _letters(typed)
        self._alternatives = [terms for part in typed.split(" OR ") if (terms := _terms(part))]

    def finds(self, *texts: str) -> bool:
        text = " ".join(texts)
        if not self._alternatives:
            return self._literal in _letters(text)  # nothing at all, or punctuation alone
        return self.finds_folded(fold(text))

    def finds_folded(self, folded: str) -> bool:
        letters = folded.replace(" ", "")
        return any(
            all(
                (term.letters in letters and bool(term.pattern.search(folded))) == term.present
                for term in terms
            )
            for terms in self._alternatives
        )

    def is_exactly(self, folded: str) -> bool:
        return folded == self._folded

    def first_place(self, folded: str) -> int | None:
        """Where any of the words first comes."""
        found = (
            term.pattern.search(folded) for terms in self._alternatives for term in terms if term.present
        )
        return min((match.start() for match in found if match), default=None)


def _terms(typed: str) -> list[Wanted]:
    terms = []
    for minus, phrase, word in TERM.findall(_letters(typed.replace(" AND ", " "))):
        folded = fold(phrase or word)
        for term in [folded] if phrase or minus else folded.split():
            if term:
                terms.append(Wanted(_pattern(term), term.replace(" ", ""), not minus))
    return terms


def _pattern(term: str) -> re.Pattern[str]:
    """Part of a word, or whole words however they are spaced: "longsword" finds "Long Sword"."""
    letters = term.replace(" ", "")
    if not letters.isalpha():
        return re.compile(re.escape(term))
    return re.compile(rf"{term}|\b{' ?'.join(letters)}\b")
