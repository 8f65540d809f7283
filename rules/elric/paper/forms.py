"""The form for typing a paper sheet in."""

from rules.core.view import Choice, Form
from rules.elric.data.origins import Personality, Race
from rules.elric.data.skills import SKILLS
from rules.elric.growth.taking_feats import offered_feats
from rules.elric.growth.writing_feats import bonus_targets
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricTable
from rules.shared.gear.paper import UNTYPED_FIELDS


def paper_form(table: ElricTable) -> Form:
    blank = ElricSheet(id="blank")
    return Form(
        choices={
            "race": [Choice(race, race.label) for race in Race],
            "personality": [Choice(personality, personality.label) for personality in Personality],
        },
        suggestions={
            "skills.name": sorted(
                definition.name for definition in (*SKILLS.values(), *table.skills.values())
            ),
            "feats.name": [feat.name for _, feat in offered_feats(blank, table)],
            "feats.bonuses.to": bonus_targets(table),
            "spells.name": [spell.name for spell in table.learnable().values()],
            "items.name": [ware.name for ware in table.catalog.values()],
        },
        initial={"equip_gear": True},
        hide=["items.number", *UNTYPED_FIELDS],
        more=(
            *("language", "benefits", "skill_points", "feat_picks", "ability_picks"),
            *("favored", "calling", "parries_with", "status", "boon"),
        ),
    )
