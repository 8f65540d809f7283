"""Who sees a member's rolls, and whether they roll real dice.

`roll-choice.js` keeps both in cookies, so that every request has them, whichever page or button sends it.
"""

from dataclasses import dataclass
from typing import Any, Self

from django.http import HttpRequest

from campaigns.models import Member
from rules.core.action import ANY_VISIBILITY, Action
from rules.core.table import Visibility
from rules.core.view import Choice

VISIBILITIES = {
    Visibility.PUBLIC: Choice("public", "Everyone", "The whole table sees it."),
    Visibility.PRIVATE: Choice("private", "Private", "You, the players concerned and the GM see it."),
    Visibility.BLIND: Choice("blind", "Blind", "Only the GM sees it. You don't."),
    Visibility.GM: Choice("gm", "GM only", "Only GMs see it."),
}


@dataclass(frozen=True, slots=True)
class RollChoice:
    member: Member
    visibility: Visibility = Visibility.PUBLIC
    real_dice: bool = False

    @classmethod
    def of(cls, request: HttpRequest, member: Member) -> Self:
        blank = cls(member)
        kept = request.COOKIES.get(blank.visibility_cookie)
        visibility = Visibility.PRIVATE if kept == Visibility.PRIVATE else Visibility.PUBLIC
        if kept in (Visibility.BLIND, Visibility.GM):
            visibility = blank.for_gms
        return cls(member, visibility, bool(request.COOKIES.get(blank.real_dice_cookie)))

    @property
    def visibility_cookie(self) -> str:
        return f"seen-by-{self.member.key}"

    @property
    def real_dice_cookie(self) -> str:
        return f"real-dice-{self.member.key}"

    @property
    def for_gms(self) -> Visibility:
        """To a player "GM only" is the same as blind, and a GM can't be blind."""
        return Visibility.GM if self.member.is_gm else Visibility.BLIND

    @property
    def label(self) -> str:
        return VISIBILITIES[self.visibility].label

    @property
    def choices(self) -> list[Choice]:
        return [VISIBILITIES[each] for each in (Visibility.PUBLIC, Visibility.PRIVATE, self.for_gms)]

    def offered_by(self, action: Action[Any]) -> list[Choice]:
        return [choice for choice in self.choices if choice.value in action.visibilities]

    def hides(self, action: Action[Any]) -> bool:
        """Whether the member would expect this action to be hidden."""
        return self.visibility != Visibility.PUBLIC and (action.rolls or takes_any(action))

    def overruled_by(self, action: Action[Any], settled: Visibility | None) -> bool:
        """Whether the action may reach more people than were chosen. `settled` is from `Action.seen_by`."""
        if settled:
            return settled.secrecy < self.visibility.secrecy
        allowed = action.visibilities
        return self.hides(action) and self.visibility not in allowed and tuple(allowed) != (Visibility.GM,)

    def nearest(self, action: Action[Any]) -> Visibility:
        """The chosen visibility, or else the closest that the action allows."""
        wanted = (self.visibility, Visibility.PRIVATE) if self.hides(action) else ()
        return next((each for each in wanted if each in action.visibilities), action.visibilities[0])


def takes_any(action: Action[Any]) -> bool:
    return tuple(action.visibilities) == ANY_VISIBILITY
