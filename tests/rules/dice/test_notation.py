import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice.expression import Face
from rules.dice.notation import NotationError, parse
from rules.dice.source import CommittedDice, NeedDie, TypedDice


def roll(text, faces):
    dice = TypedDice(faces)
    rolled = parse(text).roll(dice, "a test")
    dice.check_all_used()
    return rolled


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1D10", [7], 7),
        ("1d10x100", [7], 700),
        ("1d6x2", [4], 8),
        ("1d6 × 2 X 3 * 4", [1], 24),
        ("45+1d10%", [7], 52),
        ("1d20−2", [10], 8),
        ("1d20–2", [10], 8),
        ("1d6 + -1", [4], 3),
        ("+d6", [4], 4),
        ("d%", [100], 100),
        ("/r 2d6", [1, 2], 3),
        ("\ufeff/ROLL\u00a02d6\r\n", [1, 2], 3),
        ("!r d00", [100], 100),
        ("[[1d20+1]]", [4], 5),
        ("4d6k3", [1, 5, 3, 3], 11),
        ("4d6d1", [1, 5, 3, 3], 11),
        ("2d20 kh", [1, 5], 5),
        ("1d8 slashing plus 1d6[fire] - 1", [5, 3], 7),
        ("1d6 x 2 damage", [5], 10),
        ("7", [], 7),
        ("2 + 3 * 4", [], 14),
        ("(2 + 3) * 4", [], 20),
        ("10 - 3 - 2", [], 5),
        ("1d6/2", [5], 2),
        ("(1d6 - 6)/2", [1], -3),
        ("4d6kh3", [1, 5, 3, 3], 11),
        ("2d20KL", [17, 4], 4),
        ("4d6dl", [2, 2, 2, 6], 10),
        ("4d6dh2", [6, 1, 5, 2], 3),
        ("4d6dl1dh1", [6, 1, 5, 2], 7),
        ("2d6!", [6, 2, 6, 1], 15),
        ("1d6!>=5", [5, 6, 4], 15),
        ("2d6!kh2", [6, 1, 3], 9),
        ("2d6ro<2", [1, 2, 1], 3),
        ("2d6ro<=2", [1, 2, 1, 5], 6),
        ("1d6ro=3", [3, 4], 4),
        ("1d6ro3", [2], 2),
        ("1d6ro>5", [5], 5),
        ("1d6ro>=5", [5, 6], 6),
    ],
)
def test_totals(text, faces, total):
    assert roll(text, faces).total == total


def test_the_published_vector():
    dice = CommittedDice(bytes(range(32)), "abc")
    assert parse("d% + d20 + d6").roll(dice, "a test").faces == (Face(100, 97), Face(20, 15), Face(6, 5))


def test_text_label_and_working():
    expression = parse("/r 3D6KH2+3 #  Sneak attack #2 ")
    assert (expression.text, expression.label) == ("3d6kh2 + 3", "Sneak attack #2")
    assert (expression.minimum, expression.maximum) == (5, 15)
    rolled = expression.roll(TypedDice([4, 1, 2]), "a test")
    assert rolled.working == "[4, 1 dropped, 2] + 3"
    assert rolled.faces == (Face(6, 4), Face(6, 1, kept=False), Face(6, 2))


def test_explosions_stop_visibly_after_100_extra_dice_in_all():
    rolled = roll("1d2! + 1d2!", [2] * 102)
    assert rolled.total == 204
    assert "stopped after 100 extra dice" in rolled.working
    assert "stopped" not in roll("1d2!", [2] * 100 + [1]).working


def test_typed_dice_name_the_next_one():
    with pytest.raises(NeedDie, match="d8, for a test"):
        roll("1d6 + 1d8", [3])


@pytest.mark.parametrize(
    ("text", "cause", "position"),
    [
        ("1d1!", "always explode", 4),
        ("1d6!>0", "always explode", 4),
        ("2000000000d6", "1,000 dice", 1),
        ("0d6", "from 1 to", 1),
        ("600d6 + 401d6", "1,000 dice in all", None),
        ("1d0", "sides", 1),
        ("2 + 1d10001", "10,000 sides", 5),
        ("1/0", "divided by zero", 3),
        ("6/1d6", "plain number", 3),
        ("(" * 150, "never closed", 1),
        ("1" + "+1" * 100, "200 characters", None),
        ("1000d10000 * 101", "billion", None),
        ("-1000000001", "billion", None),
        ("", "Type the dice", None),
        ("# only a label", "Type the dice", None),
        ("1d6 +", "ends too soon", 5),
        ("1d6 + STR + 2", "“STR”", 7),
        ("2d6r1", "write ro, as in 2d6ro1", 4),
        ("1d20 adv", "2d20kh1", 6),
        ("2d6 minus 1", "“minus”", 5),
        ("1d20 attack 2", "“2”", 13),
        ("1d6 2", "“2”", 5),
        ("10 % 3", "“3”", 6),
        ("1.5", "“.5”", 2),
        ("1d6\ud800", "invisible", 4),
        ("2d6kh3", "can't keep 3 of 2", 4),
        ("2d6dl2", "can't drop 2 of 2", 4),
        ("1d6ro>6", "No face", 4),
        ("1d6!!", "repeats", 5),
    ],
)
def test_errors_name_the_cause_and_the_place(text, cause, position):
    with pytest.raises(NotationError) as caught:
        parse(text)
    assert cause in caught.value.message
    assert caught.value.position == position


@pytest.mark.parametrize("text", ["1000d10000 * 100", "-" * 199 + "1", "(" * 99 + "1" + ")" * 99])
def test_rolls_at_the_limits_work(text):
    expression = parse(text)
    assert (
        expression.minimum <= expression.roll(CommittedDice(bytes(32), "n"), "").total <= expression.maximum
    )


PIECES = [*"0123456789dD+-−*x/()%!<>= #", "d6", "2d10", "kh", "kl", "dh", "dl", "ro", "/r"]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text(max_size=20))
def test_any_text_is_refused_or_rolls_within_its_bounds(text):
    try:
        expression = parse(text)
    except NotationError:
        return
    dice = CommittedDice(bytes(32), "n")
    rolled = expression.roll(dice, "a test")
    assert expression.minimum <= rolled.total <= expression.maximum
    assert [face[:2] for face in rolled.faces] == [die[:2] for die in dice.drawn]
    assert parse(expression.text).root == expression.root


@st.composite
def pools(draw):
    """Notation, the faces that it draws, and the same sum in Python."""
    sides = draw(st.integers(1, 20))
    faces = draw(st.lists(st.integers(1, sides), min_size=1, max_size=4))
    keep = draw(st.integers(1, len(faces)))
    kept = {"": faces, f"kh{keep}": sorted(faces)[-keep:], f"KL{keep}": sorted(faces)[:keep]}
    suffix = draw(st.sampled_from(list(kept)))
    return f"{len(faces)}d{sides}{suffix}", faces, str(sum(kept[suffix]))


def combined(parts):
    signs = st.sampled_from([("+", "+"), (" − ", "-"), ("-", "-"), ("x", "*"), (" * ", "*")])
    return (
        st.builds(lambda a, s, b: (a[0] + s[0] + b[0], a[1] + b[1], a[2] + s[1] + b[2]), parts, signs, parts)
        | st.builds(lambda a, n: (f"{a[0]}/{n}", a[1], f"{a[2]}//{n}"), parts, st.integers(1, 9))
        | parts.map(lambda a: (f"-({a[0]})", a[1], f"-({a[2]})"))
    )


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.recursive(pools() | st.integers(0, 50).map(lambda n: (str(n), [], str(n))), combined, max_leaves=4))
def test_arithmetic_agrees_with_python(case):
    text, faces, python = case
    assert roll(text, faces).total == eval(python)
