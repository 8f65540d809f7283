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


def test_a_creatures_save_keeps_its_total_out_of_the_sentence():
    table = Elric()
    entry = table.do("check", character=table.beast(), save="reflex", faces=[2])[0]
    assert entry.text == "Beast fails the Reflex save against DC 15."


def test_a_written_feat_is_told_in_sentences():
    entry = Elric().do(
        "write-feat", name="Grim", offer=True, note="A cold stare", bonuses=[{"to": "Will", "amount": 2}]
    )[0]
    assert entry.text == "Grim joins the list of feats. A cold stare. +2 will."
