"""The presenter for a campaign's pages, whose buttons lead to the action views."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.urls import reverse

from campaigns.models import Member
from campaigns.play.forms.values import query
from characters.presenter import Presenter
from rules.core.scene import Scene
from rules.core.view import Button


def page_presenter(member: Member, scene: Scene[Any, Any]) -> Presenter:
    return Presenter(scene, button_urls(member))


def button_urls(member: Member) -> Callable[[Button], str]:
    base = _actions_url(member.campaign_id)
    return lambda button: f"{base}{button.action}/?{query(button.inputs)}"


@lru_cache(maxsize=1024)
def _actions_url(campaign_id: UUID) -> str:
    """A sheet has a hundred buttons, and `reverse` is slow."""
    return reverse("action", args=[campaign_id, "-"]).removesuffix("-/")
