"""Comparing two texts, and merging two people's changes. A letter stands for a line."""

import random

import pytest

from campaigns.book.editor.merging import END_MARK, MINE_MARK, THEIRS_MARK, merge
from campaigns.book.versions.differences import differences
from campaigns.book.versions.passages import changed_passages

MARKS = {"<": THEIRS_MARK, "|": MINE_MARK, ">": END_MARK}


def text(letters):
    return "\n".join(MARKS.get(letter, letter) for letter in letters)


@pytest.mark.parametrize(
    ("base", "theirs", "mine", "merged"),
    [
        ("abc", "Abc", "abC", "AbC"),
        ("abc", "Abc", "aBc", "ABc"),
        ("abc", "bc", "abcd", "bcd"),
        ("abc", "aBc", "aBcd", "aBcd"),
        ("ab", "abx", "aby", "abxy"),
        ("ab", "abx", "abxy", "abxy"),
        ("", "x", "y", "xy"),
        ("abc", "axbc", "aBc", "axBc"),
        ("abcd", "aXcd", "aYcD", "a<X|Y>cD"),
        ("abc", "ac", "aYc", "a<|Y>c"),
        ("abcd", "ad", "abycd", "a<|byc>d"),
    ],
)
def test_changes_to_different_lines_merge_and_others_are_both_kept(base, theirs, mine, merged):
    assert merge(text(base), text(theirs), text(mine)) == (text(merged), merged.count("<"))


def test_with_no_common_start_both_texts_are_kept():
    assert merge(None, "x", "y") == (text("<x|y>"), 1)


def edited(chance, lines, name):
    lines = list(lines)
    for number in range(chance.randrange(4)):
        at = chance.randint(0, len(lines))
        lines[at : at + chance.randrange(3)] = [f"{name}{number}", "-"][: chance.randrange(3)]
    return lines


def test_no_merge_loses_a_line_that_either_wrote_or_both_kept():
    chance = random.Random(1)
    for _ in range(1000):
        base = [chance.choice(["-", f"line{n}"]) for n in range(chance.randrange(12))]
        theirs, mine = edited(chance, base, "their"), edited(chance, base, "my")
        rebuilt = list(base)
        for change in reversed(differences(base, mine)):
            rebuilt[change.start : change.end] = change.new
        assert rebuilt == mine
        merged = merge(*map("\n".join, (base, theirs, mine))).text.split("\n")
        due = ({*theirs, *mine} - {*base}) | ({*theirs} & {*mine})
        assert due - {"-"} <= {*merged}


def test_a_change_is_shown_word_by_word_with_two_lines_around_it():
    old = "a\nb\nc\nThe ale is good.\nd\ne\nf"
    assert changed_passages(old, old.replace("good", "sour")) == [
        [
            ("kept", "b\nc\n"),
            ("kept", "The ale is "),
            ("removed", "good"),
            ("added", "sour"),
            ("kept", ".\n"),
            ("kept", "d\ne\n"),
        ]
    ]


def test_a_text_changed_all_over_is_shown_as_one_change():
    old = "\n".join(f"{n}\nold" for n in range(2000))
    new = old.replace("old", "new")
    assert changed_passages(old, new) == [[("removed", old), ("added", new)]]
