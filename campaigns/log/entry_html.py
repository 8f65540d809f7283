"""One entry as HTML. It depends on the reader only by what they may see, and whether they are a GM."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns.log.body import Body
from campaigns.log.reading import Seen
from campaigns.log.typed_dice import ShownDie, dice_by_step
from campaigns.models import Member
from campaigns.play.state import state_when_found
from characters.percent import percent
from rules.core.change_wording import change_lines
from rules.core.outcome import Step
from rules.core.table import Visibility
from rules.core.undo.actions import REVEAL

# How much a list of entries shows of each. An entry's own page shows it all.
DICE_CLOSED = 6
DICE_OPEN = 24
CHANGES_OPEN = 12

# A change of turn that says nothing else, as a new round or a fall would.
BARE_TURN = re.compile(r"It is .*'s turn\.|.*'s turn ends\.")

SECRECY = {Visibility.PRIVATE: "Private", Visibility.BLIND: "Blind", Visibility.GM: "GMs only"}
MOMENTS = {"fall": ("bad", "Down"), "death": ("bad", "Death"), "advancement": ("gold", "Advancement")}


class Figure(NamedTuple):
    label: str
    value: int | str | None
    parts: str = ""


class ShownStep(NamedTuple):
    step: Step
    dice: str

    @property
    def figures(self) -> list[Figure]:
        """Each modifier stands with what it is part of: the total, or a target to roll under."""
        step = self.step
        kept = sum(face for _, face, kept in step.faces if kept)
        terms = [f"{label} {amount:+}" for label, amount in step.terms]
        if step.under:
            base = [f"{label} {amount}" if terms[1:] else label for label, amount in step.terms[:1]]
            parts = ", ".join(base + terms[1:])
            figures = [Figure("Rolled", step.total), Figure("Target", step.target, parts)]
        else:
            bare = bool(step.faces) and step.total == kept and not terms
            parts = ", ".join([f"rolled {kept}", *terms] if step.faces and terms else terms)
            figures = [
                Figure("Rolled" if bare else "Total", step.total, parts),
                Figure("Target", step.target),
            ]
        figures.append(Figure("Chance", None if step.chance is None else percent(step.chance, whole=True)))
        return [figure for figure in figures if figure.value is not None or figure.parts]


def render_entry(
    seen: Seen, member: Member, *, with_details: bool = False, whole: bool = False
) -> SafeString:
    """An `li`. `log.js` puts its time into the reader's zone, and fetches its details when it is opened.

    A `whole` entry is open, and leaves nothing out.
    """
    body = seen.body
    if body is None:
        return render_to_string("campaigns/log/entry.html", {"seq": seen.seq, "seen": seen})
    secrecy = None if seen.revealed_by else SECRECY.get(body.visibility)
    turn = body.action == "next-turn" and not (body.steps or body.tags or body.follows or whole)
    context = {
        "seq": seen.seq,
        "seen": seen,
        "body": body,
        "campaign_id": member.campaign_id,
        "whole": whole,
        "iso": body.at.isoformat(timespec="seconds"),
        "clock": body.at.strftime("%d %b %H:%M %Z"),
        "secrecy": secrecy,
        "amends": body.undoes or body.reveals or body.amends,
        "kind": _turn_kind(body) if turn else _outcome(body),
        "verdict": _verdict(body),
        "badges": _badges(seen, body, secrecy),
        "turn": turn,
        "total": body.result.get("total"),
        "dice": draw_dice([die for dice in dice_by_step(body) for die in dice], DICE_CLOSED),
        "is_gm": member.is_gm,
        "portrait": _portrait(body, member),
        "speech": _speech(body),
        "read_by": body.result.get("read_by") if secrecy else None,
    }
    if with_details or whole:
        context |= _details(seen, body, member, whole=whole, secret=bool(secrecy))
    return render_to_string("campaigns/log/entry.html", context)


def _speech(body: Body) -> tuple[str, str] | None:
    """Who speaks, set apart from their words, so that no line of those can pass for another's."""
    words = str(body.result.get("words", ""))
    if body.action == "note" and words and body.text.endswith(words):
        return body.text.removesuffix(words), words
    return None


def _portrait(body: Body, member: Member) -> str:
    """Of the character that acts, or else of the only one that the entry is about."""
    acting = [each for each in body.characters if each.id == body.inputs.get("character")]
    match acting or body.characters:
        case [character]:
            return state_when_found(member).portrait(member, character.id)
    return ""


def _turn_kind(body: Body) -> str:
    return "turn-passes bare-turn" if BARE_TURN.fullmatch(body.text) else "turn-passes"


def _outcome(body: Body) -> str:
    success = body.result.get("success")
    if not isinstance(success, bool):
        return ""
    return "success" if success else "failure"


def _details(seen: Seen, body: Body, member: Member, *, whole: bool, secret: bool) -> dict[str, Any]:
    game = member.campaign.game
    changes = list(change_lines(body.upgraded_changes(game), body.names, game))
    shown_changes = changes if whole else changes[:CHANGES_OPEN]
    may_amend = member.is_gm and not member.campaign.archived
    anothers_whisper = body.is_whisper and body.who is not None and body.who.id != str(member.key)
    undoable = body.action in game.actions and body.action != REVEAL.name
    return {
        "with_details": True,
        "steps": [
            ShownStep(step, draw_dice(dice, len(dice) if whole else DICE_OPEN))
            for step, dice in zip(body.steps, dice_by_step(body), strict=True)
        ],
        "changes": shown_changes,
        "more_changes": len(changes) - len(shown_changes),
        "may_undo": may_amend and undoable and not seen.undone_by,
        "may_reveal": may_amend and secret and not anothers_whisper,
    }


def _badges(seen: Seen, body: Body, secrecy: str | None) -> list[tuple[str, str]]:
    """Each one's tone and words."""
    badges = [MOMENTS[tag] for tag in body.tags if tag in MOMENTS]
    if any(die.entered for die in body.dice):
        badges.append(("", "Real dice"))
    if secrecy:
        badges.append(("secret", "Whisper" if body.is_whisper else secrecy))
    if seen.revealed_by:
        badges.append(("gold", "Revealed"))
    if seen.undone_by:
        badges.append(("bad", "Undone"))
    return badges


def _verdict(body: Body) -> str:
    """How a roll came out, in a word or two."""
    result = body.result
    success = result.get("success")
    if not isinstance(success, bool):
        return ""
    if not success and "outcome" in result:
        return str(result["outcome"]).replace("_", " ").capitalize()
    if result.get("damage"):
        return f"{result['damage']} damage"
    if body.action == "attack":
        return "Hit" if success else "Miss"
    return "Success" if success else "Failure"


def draw_dice(dice: Sequence[ShownDie], limit: int) -> str:
    drawn = mark_safe("".join(_die(die) for die in dice[:limit]))
    if len(dice) <= limit:
        return drawn
    return format_html('{}<span class="small muted">and {} more</span>', drawn, len(dice) - limit)


@lru_cache(maxsize=2048)
def _die(die: ShownDie) -> str:
    return render_to_string("parts/die.html", die._asdict()).strip()
