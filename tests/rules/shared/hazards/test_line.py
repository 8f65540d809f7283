"""A hazard, as people write it."""

import pytest

from rules.errors import Refusal
from rules.games import GAMES
from rules.shared.hazards.line import HazardLine, read_line


def read(text, game="elric"):
    line = read_line(text, GAMES[game].saves(), "an example")
    return line._replace(energy=line.energy and line.energy.lower(), dice=line.dice.lower())


@pytest.mark.parametrize(
    "text",
    [
        "6d6 fire, Reflex 15 for half",
        "6D6 FIRE REFLEX 15 HALF",
        "6d6 fire damage (Reflex DC 15 half)",
        "6d6 points of fire damage; DC 15 Reflex save for half damage.",
        "6d6 fire, Ref DC15 halves",
        "6d6 fire – Reflex half (DC 15)",
        "6d6 fire, Reflex 15 for ½",
        "6d6 fire, Reflex 15/half",
        "6d6[fire] Reflex 15 half",
        "\ufeff６ｄ６\u00a0fire，Reflex ١٥ for half",
    ],
)
def test_the_ways_to_write_a_fireball(text):
    assert read(text) == HazardLine("6d6", "fire", "Reflex", "15", "half")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("20", HazardLine("20")),
        ("2d6 + 3 negative energy, no save", HazardLine("2d6 + 3", "negative energy")),
        ("(1d6+1)*2 Will 12 negates", HazardLine("(1d6+1)*2", None, "Will", "12", "none")),
        ("1d4 огонь", HazardLine("1d4", "огонь")),
        (
            "Fort DC 14 or be sickened for 1 minute",
            HazardLine("", None, "Fortitude", "14", None, "sickened", 10),
        ),
        ("1d6, Reflex 20 or fall prone", HazardLine("1d6", None, "Reflex", "20", None, "prone")),
    ],
)
def test_other_hazards(text, line):
    assert read(text) == line


def test_an_attribute_with_a_modifier():
    line = read("3d6 acid, manual dexterity −10 for half", "iridium")
    assert line == HazardLine("3d6", "acid", "Manual Dexterity", "-10", "half")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("6d6 fire, Luck 15 for half", "no save called “Luck”"),
        ("fire 6d6", "Begin with the damage"),
        ("6d6 fire Reflx 15", "No save goes with the 15"),
        ("6d6 fire, Reflex 15, Will 12", "“Will 12” was not understood"),
        ("6d6 fire, Reflex 15 half none", "“none” was not understood"),
        ("6d6 fire all over everybody", "“fire all over everybody” was not understood"),
        ("2d6 and prone, Reflex 15 half", "“and prone” was not understood"),
        ("Will 15 or shaken for 1d4+1 rounds", "A time can't be dice, as “1d4.1 rounds” is"),
        ("6d6 fire + 2d6 cold", "was not understood"),
    ],
)
def test_no_word_is_dropped(text, words):
    with pytest.raises(Refusal, match=words):
        read(text)


@pytest.mark.parametrize(("end", "rounds"), [(", prone", None), ("; knocked Prone for 2 rounds.", 2)])
def test_a_standard_condition_needs_no_or(end, rounds):
    line = read_line(f"1d6 fire, Agility for half{end}", GAMES["iridium"].saves(), "", ["prone"])
    assert line[:5] == ("1d6", "fire", "Agility", None, "half")
    assert (line.condition.lower(), line.rounds) == ("prone", rounds)


def test_any_other_last_word_is_told_how_to_be_a_condition():
    with pytest.raises(Refusal, match="A condition goes last, after “or”"):
        read("1d6 fire, Agility for half, dizzy", "iridium")
