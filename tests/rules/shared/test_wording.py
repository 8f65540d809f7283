"""Sentences and labels that are put together from parts."""

from tests.rules.elric.young_kingdoms import Elric


def test_healing_the_unhurt():
    table = Elric()
    assert (
        table.do("heal", character=table.fighter(), points=3)[0].text
        == "Rackhir is healed for 3, but was unhurt."
    )


def test_a_house_rules_choices():
    labels = [choice.label for choice in Elric().form("set-house-rules").choices["casting_chaos"]]
    assert labels == ["One", "None", "One a level"]
