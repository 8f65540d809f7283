"""From a paper sheet to a real one, and back."""

import re
from functools import partial
from typing import Any

from rules.core.alignment import BySide, Side
from rules.core.sheet import Status
from rules.core.values import gold_number, name_key
from rules.elric.combat.gear import with_gear_equipped
from rules.elric.combat.weapons import choose_strike, strikes
from rules.elric.data import feats
from rules.elric.data.levels import Ability, experience_for
from rules.elric.data.origins import PERSONALITIES
from rules.elric.data.spells import published
from rules.elric.growth.taking_feats import another_toughness, offered_feats
from rules.elric.growth.writing_feats import WriteFeat, checked_feat
from rules.elric.paper.fields import ElricPaper, PaperSpell, Points
from rules.elric.sheet import EXPERIENCE, ElricSheet
from rules.elric.sheet_parts import ElricAlignment, ElricSkill, KnownSpell, Sleep
from rules.elric.table import ElricTable
from rules.errors import Refusal
from rules.shared.gear.paper import read_item, starts_equipped
from rules.shared.support.naming import named

# "Toughness x2", "Toughness (2)"
TIMES = re.compile(r"(?P<name>.+?) ?(?:\(?(?P<x>[x×])|\() ?(?P<times>[1-9])\)?", re.IGNORECASE)


def from_paper(blank: ElricSheet, paper: ElricPaper, table: ElricTable) -> ElricSheet:
    sheet = blank.but(
        name=paper.name,
        race=paper.race,
        personality=paper.personality,
        language=paper.language,
        path=paper.path,
        odd_save=paper.odd_save,
        level=paper.level,
        experience={
            EXPERIENCE: experience_for(paper.level) if paper.experience is None else paper.experience
        },
        scores=paper.abilities.model_dump(),
        gold=paper.gold,
        alignment=_alignment(paper),
        skill_points=paper.skill_points,
        feat_picks=paper.feat_picks,
        ability_picks=paper.ability_picks,
        favored=paper.favored,
        calling=paper.calling,
        boon=paper.boon,
        grimoire={name_key(spell.name): spell for spell in (_known(entry, table) for entry in paper.spells)},
    )
    for skill in paper.skills:
        name = table.skill(skill.name, "skills").name
        if name_key(name) in sheet.skills:
            raise Refusal(f"{name} is listed twice.", "skills")
        sheet = sheet.with_skill(ElricSkill.model_construct(name=name, value=skill.ranks))
    sheet = _with_items(_with_feats(sheet, paper, table), paper, table)
    if starts_equipped(paper.items, asked=paper.equip_gear):
        sheet = with_gear_equipped(sheet, table)
    if paper.parries_with:
        sheet = sheet.but(parries_with=choose_strike(sheet, table, paper.parries_with).name)
    return _with_points(sheet, paper)


def _alignment(paper: ElricPaper) -> ElricAlignment:
    """Points on paper have had their benefits, except those that the sheet lists as not yet spent."""
    high = BySide(**{side.value: max(paper.alignment_points[side], paper.benefits[side]) for side in Side})
    spent = BySide(**{side.value: high[side] - paper.benefits[side] for side in Side})
    return ElricAlignment(points=paper.alignment_points, high=high, spent=spent)


def _known(entry: PaperSpell, table: ElricTable) -> KnownSpell:
    spell = table.spell(entry.name) or named(published(), entry.name)
    if spell is None and entry.level is None:
        raise Refusal(f"{entry.name} is in no list, so give its level.", "spells")
    # The GM can rewrite their own spell, and whoever knew it keeps the level that they learned.
    fixed = name_key(entry.name) not in table.spells
    if spell and fixed and entry.level is not None and not spell.lowest_level <= entry.level <= spell.level:
        raise Refusal(f"{spell.name} is of level {spell.levels}.", "spells")
    level = spell.level if spell and entry.level is None else entry.level
    return KnownSpell(name=spell.name if spell else entry.name, level=level or 0)


def _with_feats(sheet: ElricSheet, paper: ElricPaper, table: ElricTable) -> ElricSheet:
    if paper.personality and PERSONALITIES[paper.personality].brawl:
        sheet = sheet.with_feat(feats.BRAWL)
    for group in paper.weapon_groups:
        sheet = sheet.with_feat(feats.proficiency(group))
    offered = {name_key(feat.name): feat for _, feat in offered_feats(sheet, table)}
    for entry in paper.feats:
        found = TIMES.fullmatch(entry.name)
        if found and named(offered, found["name"]) == feats.TOUGHNESS and not entry.bonuses:
            times = int(found["times"])
            if not found["x"]:
                # A sheet lists Toughness, Toughness (2) and so on, so the number counts earlier lines.
                times = max(1, times - sum(map(feats.is_toughness, sheet.feats.values())))
            taken = [feats.TOUGHNESS] * times
        else:
            taken = [_feat(entry, offered, table)]
        for feat in taken:
            if feats.is_toughness(feat) and sheet.has(feat):
                feat = feat.but(name=another_toughness(sheet).name)
            sheet = sheet.with_feat(feat)
    return sheet


def _feat(entry: WriteFeat, offered: dict[str, feats.Feat], table: ElricTable) -> feats.Feat:
    """A known feat, however it is spelled, unless the paper gives it bonuses of its own."""
    if entry.bonuses:
        return checked_feat(entry, table, "feats")
    return named(offered, entry.name) or feats.built_in(entry.name) or checked_feat(entry, table, "feats")


def _with_items(sheet: ElricSheet, paper: ElricPaper, table: ElricTable) -> ElricSheet:
    for item in paper.items:
        sheet = sheet.plus_item(read_item(item, partial(named, table.catalog)))
    return sheet


def _now_and_most(points: Points, natural: int, field: str) -> tuple[int, int]:
    most = max(natural, points.current or 0) if points.max is None else points.max
    now = most if points.current is None else points.current
    if now > most:
        raise Refusal(f"This can't be more than the maximum of {most}.", f"{field}.current")
    return now, most


def _with_points(sheet: ElricSheet, paper: ElricPaper) -> ElricSheet:
    life, life_max = _now_and_most(paper.life, max(1, sheet.natural_life), "life")
    magic, magic_max = _now_and_most(paper.magic_points, sheet.scores[Ability.POWER], "magic_points")
    if magic < 0:
        raise Refusal("The least allowed is 0.", "magic_points.current")
    sheet = sheet.with_maximums(life_max, magic_max).but(life=life, magic=magic)
    if paper.life.max is not None:
        # A written maximum already holds what worn items add.
        sheet = sheet.but(life_from_effects=sheet.settled().life_from_effects)
    slain = paper.status == Status.DEAD and sheet.status != Status.DEAD
    asleep = paper.status == Status.UNCONSCIOUS and sheet.conscious
    sleep = Sleep(caster=sheet.id) if asleep else None
    return sheet.but(stable=paper.status == Status.STABLE, slain=slain, sleep=sleep)


def to_paper(sheet: ElricSheet, table: ElricTable) -> dict[str, Any]:
    """Benefits are left out: they would tell other players what the secret totals are."""
    has_guard = sheet.parries_with and name_key(sheet.parries_with) in strikes(sheet, table)
    return {
        "name": sheet.name,
        "race": sheet.race,
        "personality": sheet.personality,
        "language": sheet.language,
        "path": sheet.path,
        "odd_save": sheet.odd_save,
        "level": sheet.level,
        "experience": sheet.total_experience,
        "abilities": {ability.value: sheet.scores[ability] for ability in Ability},
        "life": {"current": sheet.life, "max": sheet.life_max},
        "magic_points": {"current": sheet.magic, "max": sheet.magic_max},
        "skills": [{"name": skill.name, "ranks": skill.value} for skill in sheet.skills.values()],
        "weapon_groups": sheet.weapon_groups,
        "feats": [_paper_feat(feat) for feat in sheet.feats.values()],
        "spells": [spell.tree() for spell in sheet.grimoire.values()],
        "items": [item.tree() for item in sheet.items.values()],
        "gold": gold_number(sheet.gold),
        "alignment_points": sheet.alignment.points.tree(),
        "skill_points": sheet.skill_points,
        "feat_picks": sheet.feat_picks,
        "ability_picks": sheet.ability_picks,
        "favored": sheet.favored,
        "calling": sheet.calling,
        "parries_with": sheet.parries_with if has_guard else None,
        "status": sheet.status,
        "boon": sheet.boon,
    }


def _paper_feat(feat: feats.Feat) -> dict[str, Any]:
    bonuses = [{"to": to, "amount": amount} for to, amount in feat.bonuses.items()]
    return {"name": feat.name, "note": feat.note, "bonuses": bonuses}
