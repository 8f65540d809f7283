"""The button that repeats an attack."""

from tests.rules.elric.young_kingdoms import Elric
from tests.rules.iridium.table import Iridium


def again(table, id):
    buttons = [button for s in table.game.sections(table.scene(), table[id]) for button in s.buttons]
    return next(button for button in buttons if button.label.startswith("Again"))


def test_elric_keeps_the_modifier_and_says_so():
    table = Elric()
    fighter = table.fighter()
    table.do("attack", character=fighter, target=table.beast(), modifier=-2, faces=[10, 1])
    assert again(table, fighter).label == "Again: Longsword at Beast, −2"
    assert table.press(again(table, fighter), faces=[10, 1])[0].text.endswith("The modifier was −2.")


def test_iridium_keeps_the_modifier_and_says_so():
    table = Iridium()
    ann = table.add(name="Ann")
    table.do("attack", character=ann, target=table.monster(), modifier=10, faces=[100])
    assert again(table, ann).label == "Again: Orc, Average, +10"
    assert table.press(again(table, ann), faces=[100])[0].text.endswith("The modifier was +10.")
