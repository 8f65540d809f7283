"""Sheets as rows. `characters.storage` turns them into the rules' frozen sheets, and is their only writer.

A `details` column holds, as JSON text, whatever fields a game adds to the shared ones. It is text because
PostgreSQL's JSON type would reorder keys, and with them a sheet's lists.
"""

import uuid

from django.conf import settings
from django.db import models
from django.db.models import F, Q

from rules.core.alignment import Side
from rules.core.sheet import Stage


class Character(models.Model):
    """A player's character or one monster."""

    campaign = models.ForeignKey(
        "campaigns.Campaign", models.CASCADE, related_name="characters", db_index=False
    )
    # The sheet's id in the log, pages and the API. An imported copy of a campaign has the same keys.
    key = models.UUIDField()
    owner = models.ForeignKey("campaigns.Member", models.SET_NULL, null=True, related_name="characters")
    stage = models.CharField(max_length=10)
    monster = models.BooleanField()
    hidden = models.BooleanField()
    name = models.CharField(max_length=60)
    race = models.CharField(max_length=200)
    life = models.IntegerField()
    life_max = models.PositiveIntegerField()
    gold = models.DecimalField(max_digits=12, decimal_places=2)
    details = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["key", "campaign"], name="one_character_a_key"),
            models.CheckConstraint(
                condition=Q(stage__in=[stage.value for stage in Stage]), name="known_stage"
            ),
            models.CheckConstraint(condition=Q(life__lte=F("life_max")), name="life_within_maximum"),
            models.CheckConstraint(condition=Q(gold__gte=0), name="no_debt"),
        ]
        indexes = [models.Index(fields=["campaign", "stage"], name="characters_by_stage")]

    def __str__(self) -> str:
        return self.name


class SheetPart(models.Model):
    """One entry of one of a sheet's collections."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+", db_index=False)
    key = models.TextField()

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["character", "key"], name="one_%(class)s_a_key")]

    def __str__(self) -> str:
        return self.key


class Score(SheetPart):
    """An attribute or ability."""

    value = models.PositiveIntegerField()


class Experience(SheetPart):
    value = models.PositiveIntegerField()


class AlignmentPoints(SheetPart):
    value = models.PositiveIntegerField()

    class Meta(SheetPart.Meta):
        constraints = [
            *SheetPart.Meta.constraints,
            models.CheckConstraint(condition=Q(key__in=[side.value for side in Side]), name="known_side"),
        ]


class Skill(SheetPart):
    name = models.CharField(max_length=60)
    value = models.PositiveIntegerField()
    details = models.TextField()


class Item(SheetPart):
    name = models.CharField(max_length=60)
    quantity = models.PositiveIntegerField()
    equipped = models.BooleanField()
    details = models.TextField()

    class Meta(SheetPart.Meta):
        constraints = [
            *SheetPart.Meta.constraints,
            models.CheckConstraint(condition=Q(quantity__gte=1), name="at_least_one_item"),
        ]


class TableState(models.Model):
    """A campaign's house rules, encounter, shop and the like, once any differs from the game's defaults."""

    campaign = models.OneToOneField("campaigns.Campaign", models.CASCADE, primary_key=True, related_name="+")
    details = models.TextField()

    def __str__(self) -> str:
        return f"Table of {self.campaign_id}"


class Notes(models.Model):
    """One member's private notes on a character. Nobody else reads them, and they are never logged."""

    MAX_LENGTH = 20_000

    character = models.ForeignKey(Character, models.CASCADE, related_name="+", db_index=False)
    author = models.ForeignKey("campaigns.Member", models.CASCADE, related_name="+")
    text = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "author"], name="one_notes_an_author")]

    def __str__(self) -> str:
        return f"Notes on {self.character}"


class Creature(models.Model):
    """An entry in a GM's bestiary, for all of their campaigns of one game."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    system = models.CharField(max_length=30)
    key = models.TextField()  # the `name_key` of its name
    details = models.TextField()  # the game's `creature_type`

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "system", "key"], name="one_creature_a_name")]

    def __str__(self) -> str:
        return self.key
