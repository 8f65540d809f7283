"""The scene that rules and pages look at, as one member has it."""

import uuid
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from campaigns.book.access import readable_pages
from campaigns.giving_way import giving_way
from campaigns.log import writer
from campaigns.log.body import Body
from campaigns.log.reading import entries_of
from campaigns.models import Concern, Entry, Member, Role
from campaigns.play.state import State, load_gone, read_state
from characters.bestiary import creatures_of
from rules.core.game import Creature, Game
from rules.core.past import PastEntry
from rules.core.scene import Actor, Scene
from rules.core.sheet import Sheet
from rules.dice.source import Dice, TypedDice


class Roster:
    """A campaign's active members, read when they are first wanted. They are the same for every reader."""

    def __init__(self, active: Callable[[], Iterable[Member]]) -> None:
        self._active = active

    @cached_property
    def members(self) -> Mapping[str, Actor]:
        return {str(member.key): member.actor for member in self._ordered if member.user_id is not None}

    @cached_property
    def players(self) -> Mapping[str, str]:
        return {str(member.key): member.name for member in self._ordered if member.role != Role.SPECTATOR}

    @cached_property
    def _ordered(self) -> list[Member]:
        # An imported member whom nobody has claimed may share a player's name. The first is the one meant.
        return sorted(self._active(), key=lambda member: (member.user_id is None, member.pk))


class SiteLookups:
    """The site's answers to `rules.core.scene.Outside`."""

    def __init__(self, member: Member, state: State, roster: Roster | None = None) -> None:
        self._member = member
        self._state = state
        self._roster = roster or Roster(lambda: member.campaign.members.filter(active=True))

    def new_id(self) -> str:
        return str(uuid.uuid4())

    def new_key(self) -> bytes:
        return bytes.fromhex(writer.new_key())

    def players(self) -> Mapping[str, str]:
        return self._roster.players

    def members(self) -> Mapping[str, Actor]:
        return self._roster.members

    def bestiary(self) -> Mapping[str, Creature]:
        return self._bestiary

    def portrait(self, id: str) -> str:
        return self._state.portrait(self._member, id)

    def ever_done(self, *actions: str) -> set[str]:
        """Those of these actions that are in the log. This and `has_pages` are for a GM's board only."""
        return {action for action in actions if entries_of(self._member).filter(action=action).exists()}

    def has_pages(self) -> bool:
        return readable_pages(self._member).exists()

    def gone_sheet(self, id: str) -> Sheet | None:
        return load_gone(self._member.campaign, id)

    def action_at(self, seq: int) -> Sequence[PastEntry]:
        entries = entries_of(self._member)
        first = entries.filter(seq=seq).values_list("first_seq", flat=True).first()
        if first is None:
            return []
        # An action's entries are consecutive, so the first one of another action ends them.
        beyond = (
            entries.filter(seq__gt=seq).exclude(first_seq=first).order_by("seq").values_list("seq").first()
        )
        own = entries.filter(seq__gte=first, seq__lt=beyond[0]) if beyond else entries.filter(seq__gte=first)
        return [_past(entry, self._member.campaign.game) for entry in own.order_by("seq")]

    def changes_since(self, seq: int, subject: str) -> Sequence[PastEntry]:
        concerns = Concern.objects.filter(
            campaign_id=self._member.campaign_id, subject=subject, seq__gt=seq, changed=True
        )
        entries = entries_of(self._member).filter(seq__in=concerns.values("seq")).order_by("seq")
        return [_past(entry, self._member.campaign.game) for entry in giving_way(entries.iterator())]

    @cached_property
    def _bestiary(self) -> Mapping[str, Creature]:
        if not self._member.is_gm:
            return {}
        campaign = self._member.campaign
        creatures = creatures_of(self._member)
        return {c.key: campaign.game.creature_type.model_validate_json(c.details) for c in creatures}


def _past(entry: Entry, game: Game[Any, Any]) -> PastEntry:
    body = Body.model_validate_json(entry.body)
    return PastEntry(
        seq=entry.seq,
        first_seq=entry.first_seq,
        action=body.action,
        text=body.text,
        steps=[step.text for step in body.steps],
        visibility=body.visibility,
        audience=body.audience,
        characters=body.names,
        changes=body.upgraded_changes(game),
        follows=body.follows,
        ground=body.ground,
        undoes=body.undoes,
        amends=body.amends,
        undone_by=entry.undo.by_seq if hasattr(entry, "undo") else None,
        revealed=hasattr(entry, "reveal"),
        whispered_by=body.who.id if body.is_whisper and body.who else None,
    )


def make_scene(member: Member, state: State, dice: Dice, roster: Roster | None = None) -> Scene[Any, Any]:
    outside = SiteLookups(member, state, roster)
    return Scene(member.campaign.game, state.sheets, state.table, member.actor, dice, outside)


def scene_for(member: Member) -> Scene[Any, Any]:
    """The present scene, for a page or a preview. It has no dice to draw."""
    return make_scene(member, read_state(member.campaign), TypedDice([])).as_known()


def scenes_for(members: Sequence[Member], state: State, active: Collection[Member]) -> list[Scene[Any, Any]]:
    """As `scene_for`, with no query, for several members of one campaign. `active` is all who are in it."""
    roster = Roster(lambda: active)
    return [make_scene(member, state, TypedDice([]), roster).as_known() for member in members]
