"""The actions of magic."""

from typing import Any

from rules.core.action import Action, Who
from rules.core.sheet import Need
from rules.iridium.magic.casting import CastInputs, cast
from rules.iridium.magic.feedback import Caught, settle_feedback
from rules.iridium.magic.forms import (
    cast_form,
    cast_preview,
    feedback_form,
    propose_spell_form,
    rate_spell_form,
)
from rules.iridium.magic.spellbook import (
    OneSpell,
    Proposal,
    SpellRating,
    propose_spell,
    rate_spell,
    remove_spell,
)

ACTIONS: list[Action[Any]] = [
    Action(
        name="propose-spell",
        title="Describe a new spell",
        inputs=Proposal,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=propose_spell,
        form=propose_spell_form,
        paperwork=True,
        growth=True,
    ),
    Action(
        name="rate-spell",
        title="Rate a spell",
        inputs=SpellRating,
        who=Who.GM,
        run=rate_spell,
        form=rate_spell_form,
    ),
    Action(name="remove-spell", title="Remove a spell", inputs=OneSpell, who=Who.GM, run=remove_spell),
    Action(
        name="cast",
        title="Cast a spell",
        inputs=CastInputs,
        who=Who.OWNER,
        needs=Need.CASTING,
        run=cast,
        form=cast_form,
        preview=cast_preview,
        rolls=True,
    ),
    Action(
        name="settle-feedback",
        title="Settle a feedback",
        inputs=Caught,
        who=Who.GM,
        run=settle_feedback,
        form=feedback_form,
    ),
]
