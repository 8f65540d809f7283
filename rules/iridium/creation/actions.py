"""The actions that make and describe a character."""

from typing import Any

from rules.core.action import Action, ForCharacter, Who
from rules.core.sheet import Need, Stage
from rules.iridium.creation.attributes import (
    Arrangement,
    NewCharacterInputs,
    arrange_attributes,
    reroll_attributes,
    start_character,
)
from rules.iridium.creation.choices import OccupationInputs, RaceInputs, choose_occupation, choose_race
from rules.iridium.creation.description import (
    MoralityInputs,
    QuestInputs,
    roll_insanity,
    set_morality,
    set_quest,
)
from rules.iridium.creation.finish import FinishInputs, finish_character
from rules.iridium.creation.forms import (
    arrange_form,
    finish_form,
    insanity_form,
    morality_form,
    occupation_form,
    outfit_form,
    quest_form,
    quick_form,
    race_form,
    reroll_form,
    start_form,
)
from rules.iridium.creation.outfit import OutfitInputs, outfit_character
from rules.iridium.creation.progress import CREATING
from rules.iridium.creation.quick import quick_character

ACTIONS: list[Action[Any]] = [
    Action(
        name="start-character",
        title="Make a character step by step",
        inputs=NewCharacterInputs,
        who=Who.PLAYER,
        run=start_character,
        form=start_form,
        rolls=True,
    ),
    Action(
        name="reroll-attributes",
        title="Roll a new set",
        inputs=ForCharacter,
        who=Who.OWNER,
        run=reroll_attributes,
        form=reroll_form,
        rolls=True,
        stages=CREATING,
    ),
    Action(
        name="arrange-attributes",
        title="Arrange the rolls",
        inputs=Arrangement,
        who=Who.OWNER,
        run=arrange_attributes,
        form=arrange_form,
        stages=CREATING,
    ),
    Action(
        name="choose-race",
        title="Choose a race",
        inputs=RaceInputs,
        who=Who.OWNER,
        run=choose_race,
        form=race_form,
        stages=CREATING,
    ),
    Action(
        name="choose-occupation",
        title="Choose an occupation",
        inputs=OccupationInputs,
        who=Who.OWNER,
        run=choose_occupation,
        form=occupation_form,
        stages=CREATING,
    ),
    Action(
        name="outfit-character",
        title="Life, gold, skills and gear",
        inputs=OutfitInputs,
        who=Who.OWNER,
        run=outfit_character,
        form=outfit_form,
        rolls=True,
        stages=CREATING,
    ),
    Action(
        name="finish-character",
        title="Describe and finish",
        inputs=FinishInputs,
        who=Who.OWNER,
        run=finish_character,
        form=finish_form,
        stages=CREATING,
    ),
    Action(
        name="quick-character",
        title="Roll me a character",
        inputs=NewCharacterInputs,
        who=Who.PLAYER,
        run=quick_character,
        form=quick_form,
        rolls=True,
    ),
    Action(
        name="set-morality",
        title="Good, Neutral or Evil",
        inputs=MoralityInputs,
        who=Who.OWNER,
        run=set_morality,
        form=morality_form,
    ),
    Action(
        name="roll-insanity",
        title="Roll for insanity",
        inputs=ForCharacter,
        who=Who.OWNER,
        needs=Need.ALIVE,
        run=roll_insanity,
        form=insanity_form,
        rolls=True,
        stages=(Stage.CREATING, Stage.ACTIVE),
    ),
    Action(
        name="set-quest",
        title="Write a quest",
        inputs=QuestInputs,
        who=Who.GM,
        run=set_quest,
        form=quest_form,
    ),
]
