"""Searching the GM's creatures and the built-in ones alike."""

import re
from collections.abc import Iterable

from django.http import Http404
from pydantic import BaseModel, Field

from characters.protocols import MemberLike
from rules.core.game import Creature
from rules.core.numbers import fraction_text, read_number
from rules.core.searching import Search
from rules.core.values import name_key
from rules.errors import Refusal
from rules.shared.encounter.finding import has_words

LONGEST_SEARCH = 200
QUOTED_OR_EXCLUDED = re.compile(r'"|(?<!\S)-')  # any other search also finds "Harpy" by "harpies"


class CreatureSearch(BaseModel):
    q: str = Field(default="", description="Words of its name or its type.")
    type: str = Field(default="", description="Such as Undead.")
    challenge_rating: str = Field(default="", description="Such as 3 or 1/2.")

    def among(self, creatures: Iterable[Creature]) -> list[Creature]:
        search, rating = Search(self.q[:LONGEST_SEARCH]), self._rating()
        plain_words = "" if QUOTED_OR_EXCLUDED.search(self.q) else self.q[:LONGEST_SEARCH]
        return [
            creature
            for creature in creatures
            if (search.finds(creature.name, creature.kind) or has_words(creature.name, plain_words))
            and name_key(self.type.replace("_", " ")) in ("", name_key(creature.kind))
            and rating in ("", rating_text(creature))
        ]

    def _rating(self) -> str:
        if not self.challenge_rating.strip():
            return ""
        try:
            return fraction_text(float(read_number(self.challenge_rating)))
        except ValueError:
            raise Refusal("A challenge rating is a number, such as 3 or 1/2.", "challenge_rating") from None


def rating_text(creature: Creature) -> str:
    return "" if creature.rating is None else fraction_text(creature.rating)


def access_built_in(gm: MemberLike, name: str) -> Creature:
    creature = gm.campaign.game.built_in_creatures().get(name_key(name))
    if creature is None:
        raise Http404("No built-in creature has that name.")
    return creature
