"""The presenter for a campaign's pages, whose buttons lead to the action views."""

from collections.abc import Callable
from typing import Any

from django.urls import reverse

from campaigns.models import Member
from campaigns.play.forms.values import query
from characters.presenter import Presenter
from rules.core.scene import Scene
from rules.core.view import Button


def page_presenter(member: Member, scene: Scene[Any, Any]) -> Presenter:
    return Presenter(scene, button_urls(member))


def button_urls(member: Member) -> Callable[[Button], str]:
    # A sheet has a hundred buttons, and `reverse` is slow.
    base = reverse("action", args=[member.campaign_id, "-"]).removesuffix("-/")
    return lambda button: f"{base}{button.action}/?{query(button.inputs)}"
