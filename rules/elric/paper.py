"""A sheet as it is typed in from paper, and as the API takes and shows it."""

from decimal import Decimal
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from rules.core.game import Paper
from rules.core.sheet import MAX_ITEMS, MAX_SKILLS, BySide, Item, Side, Status
from rules.core.values import Count, Frozen, Gold, Line, Name, Paragraph, Signed, name_key
from rules.core.view import Form
from rules.elric import feats
from rules.elric.creatures import Abilities
from rules.elric.feat_actions import WriteFeat, bonus_targets, offered_feats, written
from rules.elric.gear import WARES, Group
from rules.elric.levels import Ability, Path, Save, experience_for
from rules.elric.origins import PERSONALITIES, Calling, Personality, Race
from rules.elric.sheet import EXPERIENCE, ElricAlignment, ElricSheet, ElricSkill, KnownSpell, Level
from rules.elric.skills import SKILLS
from rules.elric.table import ElricTable
from rules.elric.weapons import choose_strike
from rules.errors import Refusal


def _named(value: object) -> object:
    """A bare name stands for an entry with nothing else filled in."""
    return {"name": value} if isinstance(value, str) else value


class Points(Frozen):
    current: Signed | None = Field(default=None, title="Now")
    max: Count | None = Field(default=None, title="Maximum")


class PaperSkill(Frozen):
    name: Name = Field(title="Skill")
    ranks: int = Field(default=0, ge=0, le=1000, title="Ranks")


class PaperSpell(Frozen):
    name: Name = Field(title="Spell")
    level: int | None = Field(default=None, ge=0, le=9, title="Level")


Skills = Annotated[list[PaperSkill], Field(max_length=MAX_SKILLS)]
Feats = Annotated[list[Annotated[WriteFeat, BeforeValidator(_named)]], Field(max_length=90)]
Spells = Annotated[list[Annotated[PaperSpell, BeforeValidator(_named)]], Field(max_length=400)]
Items = Annotated[list[Annotated[Item, BeforeValidator(_named)]], Field(max_length=MAX_ITEMS)]


class ElricPaper(Paper):
    race: Race = Field(default=Race.HUMAN, title="Race")
    personality: Personality | None = Field(
        default=None, title="Personality", description="Its +4 is added to the ranks below."
    )
    language: Annotated[Line, Field(max_length=40)] = Field(default="", title="Other Language, if Educated")
    path: Path = Field(default=Path.DEFENSE, title="Path")
    odd_save: Save = Field(
        default=Save.FORTITUDE,
        title="The save that differs",
        description="The one poor save on the path of Defense, or the one good save on Offense.",
    )
    level: Level = Field(default=1, title="Level")
    experience: int | None = Field(
        default=None,
        ge=0,
        le=100_000_000,
        title="Experience",
        description="Empty means just enough for the level.",
    )
    abilities: Abilities = Field(default=Abilities(), title="Abilities, with the race's adjustments")
    life: Points = Field(default=Points(), title="Hit points", description="Empty means Constitution.")
    magic_points: Points = Field(default=Points(), title="Magic points", description="Empty means Power.")
    skills: Skills = Field(default=[], title="Skills")
    weapon_groups: Annotated[list[Group], Field(max_length=20)] = Field(default=[], title="Weapon groups")
    feats: Feats = Field(default=[], title="Feats", description="A built-in feat needs only its name.")
    spells: Spells = Field(default=[], title="Grimoire")
    items: Items = Field(default=[], title="Gear")
    gold: Gold = Field(default=Decimal(0), title="Gold")
    alignment_points: BySide = Field(default=BySide(), title="Alignment points")
    benefits: BySide = Field(default=BySide(), title="Alignment benefits not yet spent")
    skill_points: Count = Field(default=0, title="Skill points not yet spent")
    feat_picks: Count = Field(default=0, title="Feats not yet chosen")
    ability_picks: Count = Field(default=0, title="Ability increases not yet chosen")
    favored: Side | None = Field(default=None, title="Favored alignment")
    calling: Calling | None = Field(default=None, title="Calling")
    parries_with: Name | None = Field(default=None, title="Parries with")
    status: Status | None = Field(
        default=None, title="State", description="Only Stable or Dead needs saying."
    )
    boon: Paragraph = Field(default="", title="A Champion's boon")


def paper_form(table: ElricTable) -> Form:
    blank = ElricSheet(id="blank")
    return Form(
        suggestions={
            "skills.name": sorted(kind.name for kind in (*SKILLS.values(), *table.skills.values())),
            "feats.name": [feat.name for _, feat in offered_feats(blank, table)],
            "feats.bonuses.to": bonus_targets(table),
            "spells.name": [spell.name for spell in table.learnable().values()],
            "items.name": [ware.name for ware in {**WARES, **table.wares}.values()],
        },
        more=(
            *("language", "benefits", "skill_points", "feat_picks", "ability_picks"),
            *("favored", "calling", "parries_with", "status", "boon"),
        ),
    )


def from_paper(blank: ElricSheet, paper: ElricPaper, table: ElricTable) -> ElricSheet:
    sheet = blank.but(
        name=paper.name,
        race=paper.race.value,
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
        grimoire={name_key(spell.name): _known(spell, table) for spell in paper.spells},
    )
    for skill in paper.skills:
        name = table.skill(skill.name, "skills").name
        if name_key(name) in sheet.skills:
            raise Refusal(f"{name} is listed twice.", "skills")
        sheet = sheet.with_skill(ElricSkill.model_construct(name=name, value=skill.ranks))
    sheet = _with_items(_with_feats(sheet, paper, table), paper, table)
    if paper.parries_with:
        sheet = sheet.but(parries_with=choose_strike(sheet, table, paper.parries_with).name)
    return _with_points(sheet, paper)


def _alignment(paper: ElricPaper) -> ElricAlignment:
    """Points on paper have had their benefits, except those that the sheet lists as not yet spent."""
    high = BySide(**{side.value: max(paper.alignment_points[side], paper.benefits[side]) for side in Side})
    spent = BySide(**{side.value: high[side] - paper.benefits[side] for side in Side})
    return ElricAlignment(points=paper.alignment_points, high=high, spent=spent)


def _known(entry: PaperSpell, table: ElricTable) -> KnownSpell:
    spell = table.spell(entry.name)
    if spell is None and entry.level is None:
        raise Refusal(f"{entry.name} is in no list, so give its level.", "spells")
    if spell and entry.level is not None and not spell.lowest_level <= entry.level <= spell.level:
        raise Refusal(f"{spell.name} is of level {spell.levels}.", "spells")
    level = spell.level if spell and entry.level is None else entry.level
    return KnownSpell(name=spell.name if spell else entry.name, level=level or 0)


def _with_feats(sheet: ElricSheet, paper: ElricPaper, table: ElricTable) -> ElricSheet:
    if paper.personality and PERSONALITIES[paper.personality].brawl:
        sheet = sheet.with_feat(feats.BRAWL)
    for group in paper.weapon_groups:
        sheet = sheet.with_feat(feats.proficiency(group))
    for entry in paper.feats:
        listed = feats.built_in(entry.name) or table.feats.get(name_key(entry.name))
        sheet = sheet.with_feat(listed if listed and not entry.bonuses else written(entry, table, "feats"))
    return sheet


def _with_items(sheet: ElricSheet, paper: ElricPaper, table: ElricTable) -> ElricSheet:
    for item in paper.items:
        key = name_key(item.name)
        if ware := table.ware(key):
            item = item.but(name=ware.name)
        if earlier := sheet.items.get(key):
            item = item.but(
                quantity=earlier.quantity + item.quantity, equipped=earlier.equipped or item.equipped
            )
        sheet = sheet.with_item(item)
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
    slain = paper.status == Status.DEAD != sheet.status
    return sheet.but(stable=paper.status == Status.STABLE, slain=slain)


def to_paper(sheet: ElricSheet) -> dict[str, Any]:
    """Benefits are left out: they would tell other players what the secret totals are."""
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
        "gold": sheet.tree()["gold"],
        "alignment_points": sheet.alignment.points.tree(),
        "skill_points": sheet.skill_points,
        "feat_picks": sheet.feat_picks,
        "ability_picks": sheet.ability_picks,
        "favored": sheet.favored,
        "calling": sheet.calling,
        "parries_with": sheet.parries_with,
        "status": sheet.status,
        "boon": sheet.boon,
    }


def _paper_feat(feat: feats.Feat) -> dict[str, Any]:
    bonuses = [{"to": to, "amount": amount} for to, amount in feat.bonuses.items()]
    return {"name": feat.name, "note": feat.note, "bonuses": bonuses}
