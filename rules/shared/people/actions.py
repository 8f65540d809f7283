"""The actions of the GM's people and of companions."""

from typing import Any

from rules.core.action import Action, ForCharacter, Who
from rules.core.sheet import Need
from rules.core.table import Visibility
from rules.shared.people.companions import GiveCompanion, give_companion, take_back
from rules.shared.people.forms import add_person_form, delete_person_form, give_form, take_back_form
from rules.shared.people.people import DELETABLE, AddPerson, add_person, delete_person

ACTIONS: list[Action[Any]] = [
    Action(
        name="add-person",
        title="Add to the fight",
        inputs=AddPerson,
        who=Who.GM,
        needs=Need.ALIVE,
        run=add_person,
        form=add_person_form,
        rolls=True,
    ),
    Action(
        name="delete-person",
        title="Delete one of your people",
        inputs=ForCharacter,
        who=Who.GM,
        run=delete_person,
        form=delete_person_form,
        stages=DELETABLE,
        visibilities=[Visibility.GM],
    ),
    Action(
        name="give-companion",
        title="Give a player a companion",
        inputs=GiveCompanion,
        who=Who.GM,
        run=give_companion,
        form=give_form,
        rolls=True,
    ),
    Action(
        name="take-back-companion",
        title="Take a companion back",
        inputs=ForCharacter,
        who=Who.GM,
        run=take_back,
        form=take_back_form,
    ),
]
