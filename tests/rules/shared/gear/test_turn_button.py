"""Using an item from the turn banner."""

from rules.shared.gear.display import use_buttons
from rules.shared.gear.forms import use_form


def test_only_what_has_a_use_is_offered(table, ayla):
    table.do("grant-item", character=ayla, item="Odd stone")
    assert use_buttons(table.scene(), table[ayla]) == []

    table.do("grant-item", character=ayla, item="Red tonic", healing="1d4")
    [button] = use_buttons(table.scene(), table[ayla])
    assert (button.inputs, button.ask) == ({"character": ayla, "item": "Red tonic"}, True)

    table.do("grant-item", character=ayla, item="Blue tonic", healing="1d6")
    [button] = use_buttons(table.scene(), table[ayla])
    assert button.inputs == {"character": ayla}
    offered = use_form(table.scene(), button.inputs).choices["item"]
    assert [choice.value for choice in offered] == ["Red tonic", "Blue tonic"]
