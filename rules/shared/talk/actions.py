"""The actions for free rolls, notes and rolls that the GM asks for."""

from typing import Any

from rules.core.action import ANY_VISIBILITY, Action, Who
from rules.shared.talk.asks import Answer, Ask, Dismiss, answer, answer_need, answer_seen_by, ask, dismiss
from rules.shared.talk.forms import answer_form, ask_form, dismiss_form, note_form, preview_roll, speaker_form
from rules.shared.talk.notes import Note, note
from rules.shared.talk.rolls import Roll, roll

ACTIONS: list[Action[Any]] = [
    Action(
        name="roll",
        title="Roll dice",
        inputs=Roll,
        who=Who.PLAYER,
        run=roll,
        form=speaker_form,
        preview=preview_roll,
        rolls=True,
        visibilities=ANY_VISIBILITY,
    ),
    Action(
        name="note",
        title="Write a note",
        inputs=Note,
        who=Who.PLAYER,
        run=note,
        form=note_form,
        visibilities=ANY_VISIBILITY,
    ),
    Action(name="ask", title="Ask for a roll", inputs=Ask, who=Who.GM, run=ask, form=ask_form),
    Action(
        name="answer",
        title="Roll",
        inputs=Answer,
        who=Who.OWNER,
        needs=answer_need,
        seen_by=answer_seen_by,
        run=answer,
        form=answer_form,
        rolls=True,
    ),
    Action(name="dismiss", title="Dismiss", inputs=Dismiss, who=Who.GM, run=dismiss, form=dismiss_form),
]
