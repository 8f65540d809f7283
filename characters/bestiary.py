"""A GM's creatures. They belong to the GM and a game, so every campaign of theirs in that game has them."""

from functools import cache
from typing import Any, cast
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import Http404
from pydantic import create_model

from characters.models import Creature
from characters.protocols import MemberLike
from rules.core import game
from rules.core.validation import validate
from rules.core.values import name_key
from rules.errors import Refusal
from rules.shared.support.stale_edits import FromPage, revised

MAX_CREATURES = 500


def creatures_of(gm: MemberLike) -> QuerySet[Creature]:
    return Creature.objects.filter(user=gm.user_id, system=gm.campaign.system).order_by("key")


def access_creature(gm: MemberLike, creature_id: UUID) -> Creature:
    creature = creatures_of(gm).filter(id=creature_id).first()
    if creature is None:
        raise Http404("Your bestiary has no such creature.")
    return creature


def details_of(gm: MemberLike, creature: Creature) -> game.Creature:
    return gm.campaign.game.creature_type.model_validate_json(creature.details)


def save_creature(*, gm: MemberLike, data: object, creature: Creature | None = None) -> Creature:
    """Add a creature, or rewrite the one given. Monsters already in play keep their numbers."""
    details = validate(gm.campaign.game.creature_type, data)
    if creature is None:
        if creatures_of(gm).count() >= MAX_CREATURES:
            raise Refusal(f"A bestiary holds at most {MAX_CREATURES} creatures. Remove some.")
        assert gm.user_id is not None  # a GM who is signed in has an account
        creature = Creature(user_id=gm.user_id, system=gm.campaign.system)
    creature.key = name_key(details.name)
    creature.details = details.model_dump_json()
    try:
        with transaction.atomic():
            creature.save()
    except IntegrityError:
        raise Refusal(f"Your bestiary already has a creature called “{details.name}”.", "name") from None
    return creature


@cache
def edit_type(creature_type: type[game.Creature]) -> type[FromPage]:
    """A creature's fields, and what the editor saw of them."""
    bases: tuple[Any, ...] = (FromPage, creature_type)
    return cast(type[FromPage], create_model(f"Edit{creature_type.__name__}", __base__=bases))


def change_creature(*, gm: MemberLike, creature_id: UUID, data: dict[str, Any]) -> Creature:
    """Change only the fields that are given, and that differ from those `seen`."""
    with transaction.atomic():
        access_creature(gm, creature_id)
        creature = creatures_of(gm).select_for_update().get(id=creature_id)
        present = details_of(gm, creature)
        required = {name for name, field in type(present).model_fields.items() if field.is_required()}
        kept = present.model_dump(include=required)
        inputs = validate(edit_type(type(present)), kept | data)
        return save_creature(
            gm=gm, data=revised(inputs, inputs, present, str(creature.id)), creature=creature
        )
