"""Listing, previewing and taking actions."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_campaign
from campaigns.api.base import OBJECT, Results, Shown, body, documented
from campaigns.log.entry_json import EntryJson, show_entry
from campaigns.play.perform import perform
from campaigns.play.scenes import scene_for
from rules.core.action import Action, ForCharacter
from rules.core.play import check_able, find_action, may_use, read_inputs
from rules.core.table import Visibility
from rules.core.validation import MESSAGES, BadInput, validate
from rules.core.view import Choice

ONCE = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "maxLength": 100},
    OpenApiParameter.HEADER,
    description="Sending it again returns the first result, and does nothing. It is also the dice's nonce.",
)


class Offered(Shown):
    name: str
    title: str
    rolls: bool = Field(description="It may draw dice, and so takes `faces`.")
    visibilities: Sequence[Visibility] = Field(description="The default stands first.")


class Preview(BaseModel):
    """What an action's form would show, given the inputs so far."""

    intro: str
    lines: Sequence[str] = Field(description="What would happen. Empty while an input is missing.")
    missing: Mapping[str, str] = Field(description="What is still needed, by input. The whole has no name.")
    choices: Mapping[str, Sequence[Choice]]
    suggestions: Mapping[str, Sequence[str]]
    initial: Mapping[str, Any]


def request_token(request: Request) -> str:
    token: str = request.META.get("HTTP_IDEMPOTENCY_KEY", "")
    return token


class ActionsView(APIView):
    @documented(Results[Offered])
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The actions that the caller's role allows in this campaign's game."""
        scene = scene_for(access_campaign(request.user, campaign_id))
        allowed = [action for name, action in scene.game.actions.items() if may_use(scene, name, {})]
        return Response({"results": [Offered.model_validate(action) for action in allowed]})


class ActView(APIView):
    @documented(EntryJson, request=OBJECT, headers=[ONCE])
    def post(self, request: Request, campaign_id: UUID, action: str) -> Response:
        """Take an action. The reply is its first entry, as the caller may see it."""
        inputs = body(request)
        visibility, faces = inputs.pop("visibility", None), inputs.pop("faces", None)
        seen = perform(
            user=request.user,
            campaign_id=campaign_id,
            action=action,
            inputs=inputs,
            visibility=visibility,
            faces=faces,
            token=request_token(request),
        )
        return Response(show_entry(seen))


class PreviewActionView(APIView):
    @documented(Preview, request=OBJECT)
    def post(self, request: Request, campaign_id: UUID, action: str) -> Response:
        """Preview an action. Send any of its inputs, to learn the choices, the odds and what would happen.

        It draws no die, and writes nothing.
        """
        scene = scene_for(access_campaign(request.user, campaign_id))
        declared = find_action(scene, action)
        known = {name: value for name, value in body(request).items() if name not in ("visibility", "faces")}
        missing = _missing(declared, known)
        if issubclass(declared.inputs, ForCharacter) and "character" in known:
            known["character"] = validate(ForCharacter, {"character": known["character"]}).character
            check_able(scene, declared, known)
        form = declared.form(scene, {name: value for name, value in known.items() if value is not None})
        lines: Sequence[str] = ()
        if declared.preview and not missing:
            lines = declared.preview(scene, read_inputs(scene, declared, known))
        return Response(
            Preview(
                intro=form.intro,
                lines=lines,
                missing=missing,
                choices=form.choices,
                suggestions=form.suggestions,
                initial=form.initial,
            )
        )


def _missing(action: Action[Any], known: dict[str, Any]) -> Mapping[str, str]:
    """An input may be left out, but one that is given must be right."""
    try:
        validate(action.inputs, known)
    except BadInput as error:
        if wrong := {
            name: text for name, text in error.errors.items() if name and text != MESSAGES["missing"]
        }:
            raise BadInput(wrong) from None
        return error.errors
    return {}
