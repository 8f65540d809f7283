"""The log page's filters, as a form. `LogQuery` reads them."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.models import Member
from campaigns.pages import ServiceForm
from campaigns.review.log.filters import SITE_ACTIONS
from campaigns.review.luck.statistics import known_characters
from campaigns.review.nights.finding import list_nights

NIGHTS_OFFERED = 200


class LongSelect(forms.Select):
    """Django's own renders two templates for each option, which would be half of the log page's work."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        options = format_html_join(
            "",
            '<option value="{}"{}>{}</option>',
            ((key, " selected" if key == (value or "") else "", label) for key, label in self.choices),
        )
        return format_html('<select name="{}"{}>{}</select>', name, flatatt(attrs or {}), options)


def _choice(label: str) -> forms.CharField:
    return forms.CharField(label=label, required=False, widget=LongSelect)


def _day(label: str) -> forms.CharField:
    return forms.CharField(label=label, required=False, widget=forms.TextInput({"type": "date"}))


class FilterForm(ServiceForm):
    q = forms.CharField(label="Search the log", required=False, max_length=200, widget=forms.SearchInput)
    player = _choice("Player")
    character = _choice("Character")
    kind = _choice("Kind")
    outcome = _choice("Outcome")
    night = _choice("Game night")
    since = _day("First day")
    until = _day("Last day")

    @property
    def narrowed(self) -> int:
        """How many filters are set, besides the search."""
        return sum(name in self.data for name in self.fields if name != "q")

    def offer_choices(self, reader: Member) -> None:
        """Every kind is offered, since a list of those in use would tell of hidden entries."""
        campaign = reader.campaign
        kinds = {name: action.title for name, action in campaign.game.actions.items()} | SITE_ACTIONS
        self._offer("player", "Anyone", _by_label(campaign.members.values_list("key", "name")))
        self._offer("character", "Anyone", _by_label(known_characters(reader).items()))
        self._offer("kind", "Any", _by_label(kinds.items()))
        self._offer("outcome", "Any", [("success", "Success"), ("failure", "Failure")])
        nights = list_nights(reader, limit=NIGHTS_OFFERED)
        self._offer("night", "Any", [(str(night.seq), night.name) for night in nights])

    def _offer(self, name: str, blank: str, choices: Iterable[tuple[str, str]]) -> None:
        options = {"": blank, **dict(choices)}
        # A link may filter by something that isn't on offer, such as a monster. The form must not lose it.
        options.setdefault(self.data.get(name, ""), "As in the link")
        self.fields[name].widget.choices = options


def _by_label(choices: Iterable[tuple[object, str]]) -> list[tuple[str, str]]:
    return sorted(((str(value), label) for value, label in choices), key=lambda choice: choice[1].casefold())
