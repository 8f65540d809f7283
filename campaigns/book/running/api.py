"""A page's buttons, and a quest's state and reward."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal
from uuid import UUID

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_campaign
from campaigns.api.base import Results, body, documented
from campaigns.book.access import access_page
from campaigns.book.api import PageJson, page_reply
from campaigns.book.links import destinations
from campaigns.book.markup.parsing import parse
from campaigns.book.running.buttons import PageButtons
from campaigns.book.running.inputs import Awarding, StateChange
from campaigns.book.running.quests import award_inputs, set_state
from campaigns.log.entry_json import EntryJson, show_entry
from campaigns.models import Member, Page
from campaigns.play.actions.api import ONCE, request_token
from campaigns.play.perform import perform
from campaigns.play.scenes import scene_for
from rules.core.play import find_action
from rules.core.validation import validate
from rules.errors import Refusal

Part = Literal["text", "secret"]


class PageButtonJson(BaseModel):
    part: Part
    written: str
    label: str | None = None
    action: str | None = None
    inputs: Mapping[str, Any] | None = Field(default=None, description="To send to the action as they are.")
    ask: bool = Field(default=False, description="A page opens the form, which may need more inputs.")
    problem: str | None = Field(default=None, description="Why it has no action, for those who may edit.")


def _buttons(reader: Member, page: Page, part: Part) -> Iterator[PageButtonJson]:
    text = getattr(page, part)
    parsed = parse(text)
    buttons = PageButtons(reader, page, text, destinations(reader, page, parsed.labels))
    buttons.placed_in(parsed)
    for written, button, problem, _ in buttons.found:
        if button:
            yield PageButtonJson(
                part=part,
                written=written,
                label=button.label,
                action=button.action,
                inputs=button.inputs,
                ask=button.ask,
            )
        elif problem:
            yield PageButtonJson(part=part, written=written, problem=problem)


class PageButtonsView(APIView):
    @documented(Results[PageButtonJson])
    def get(self, request: Request, campaign_id: UUID, page_id: UUID) -> Response:
        """The dice, marks and random tables of a page, as the actions that the caller may take."""
        member = access_campaign(request.user, campaign_id)
        page = access_page(member, page_id)
        found = list(_buttons(member, page, "text"))
        if member.is_gm:
            found += _buttons(member, page, "secret")
        return Response(Results(results=found))


class QuestStateView(APIView):
    @documented(PageJson, request=StateChange)
    def post(self, request: Request, campaign_id: UUID, page_id: UUID) -> Response:
        """Mark a quest open, done or failed."""
        member = access_campaign(request.user, campaign_id)
        state = validate(StateChange, body(request)).state
        return page_reply(
            member, set_state(user=request.user, campaign_id=campaign_id, key=page_id, state=state)
        )


class AwardQuestView(APIView):
    @documented(EntryJson, request=Awarding, headers=[ONCE])
    def post(self, request: Request, campaign_id: UUID, page_id: UUID) -> Response:
        """Award the reward that is written on a quest, and mark it done. A second try is refused."""
        member = access_campaign(request.user, campaign_id)
        page = access_page(member, page_id)
        # Before the secret part is read, as a refusal would tell whether it holds a reward.
        find_action(scene_for(member), "award-quest")
        asked, inputs = validate(Awarding, body(request)), award_inputs(page)
        if not inputs["reward"]:
            raise Refusal("This page has no reward. Write one as `reward: 300 xp, 50 gold`.")
        seen = perform(
            user=request.user,
            campaign_id=campaign_id,
            action="award-quest",
            inputs={**inputs, "characters": asked.characters},
            faces=asked.faces,
            token=request_token(request),
        )
        return Response(show_entry(seen))
