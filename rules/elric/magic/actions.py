"""The actions that learn, choose, cast and end spells."""

from typing import Any

from rules.core.action import Action, Who
from rules.core.sheet import Need
from rules.elric.magic.casting import cast
from rules.elric.magic.casting_state import Cast
from rules.elric.magic.forms import cast_form, cast_preview, learn_form, learn_preview
from rules.elric.magic.gm_forms import (
    choose_spells_form,
    judge_form,
    write_spell_form,
)
from rules.elric.magic.grimoire import LearnSpell, learn_spell
from rules.elric.magic.lasting_spells import EndSleep, JudgeSpell, Wake, end_runesleep, judge_spell, wake
from rules.elric.magic.spell_list import (
    ChooseSpells,
    RemoveSpell,
    WriteSpell,
    choose_spells,
    remove_spell,
    write_spell,
)
from rules.elric.sheet import CREATING_OR_ACTIVE

ACTIONS: list[Action[Any]] = [
    Action(
        name="learn-spell",
        title="Learn a spell",
        inputs=LearnSpell,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=learn_spell,
        form=learn_form,
        preview=learn_preview,
        paperwork=True,
        stages=CREATING_OR_ACTIVE,
    ),
    Action(
        name="choose-spells",
        title="Choose the campaign's spells",
        inputs=ChooseSpells,
        who=Who.GM,
        run=choose_spells,
        form=choose_spells_form,
    ),
    Action(
        name="write-spell",
        title="Write a spell",
        inputs=WriteSpell,
        who=Who.GM,
        run=write_spell,
        form=write_spell_form,
    ),
    Action(name="remove-spell", title="Remove a spell", inputs=RemoveSpell, who=Who.GM, run=remove_spell),
    Action(
        name="cast",
        title="Cast a spell",
        inputs=Cast,
        who=Who.OWNER,
        needs=Need.CASTING,
        run=cast,
        form=cast_form,
        preview=cast_preview,
        rolls=True,
    ),
    Action(
        name="end-runesleep",
        title="End the Runesleep",
        inputs=EndSleep,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=end_runesleep,
    ),
    Action(name="wake", title="Wake a sleeper", inputs=Wake, who=Who.GM, run=wake),
    Action(
        name="judge-spell",
        title="Judge a spell",
        inputs=JudgeSpell,
        who=Who.GM,
        run=judge_spell,
        form=judge_form,
    ),
]
