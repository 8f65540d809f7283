"""The actions of guided creation, and their forms."""

from collections.abc import Callable
from typing import Any

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Side, Stage
from rules.core.values import Frozen, snake
from rules.core.view import Choice, Form
from rules.elric.checks.d20 import ElricScene
from rules.elric.creation import quick
from rules.elric.creation.choices import (
    Arrange,
    ChoosePath,
    ChoosePersonality,
    ChooseRace,
    Favor,
    MarkCalling,
    Start,
    arrange,
    choose_path,
    choose_personality,
    choose_race,
    favor,
    finish,
    mark_calling,
    roll_abilities,
    saves_text,
    spend_afresh,
    start,
)
from rules.elric.creation.progress import has_spent, making
from rules.elric.data import levels
from rules.elric.data.equipment import WEAPONS, Group
from rules.elric.data.levels import Ability, Path, Save
from rules.elric.data.origins import PERSONALITIES, RACES, Personality, Race, adjusted
from rules.elric.data.spells import LEAST_SCORE_TO_LEARN
from rules.elric.forms import MAKING_OR_PLAYING, Known, for_sheet
from rules.elric.growth.benefits import BUYS
from rules.elric.sheet import ElricSheet
from rules.shared.support.wording import counted, listed

LANGUAGES = ("High Speech", "Low Melnibonéan", "Common", "Mabden", "'pande", "Yuric", "Lesh", "Opish")


def _warning(sheet: ElricSheet, intro: str) -> str:
    again = "\nA change here gives back your skill points, feats and spells, to spend afresh."
    return intro + again * has_spent(sheet)


@for_sheet
def arrange_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    made = making(sheet)
    rolls = [Choice(str(roll), str(roll)) for roll in sorted(set(made.rolls), reverse=True)]
    intro = f"You rolled {listed(map(str, made.rolls or '?'))}. Give each to one ability. "
    return Form(
        intro=_warning(
            sheet, intro + "A Melnibonéan then gets Intelligence +2, Power +2 and Constitution −4."
        ),
        submit="Keep this arrangement",
        choices={ability.value: rolls for ability in Ability},
        initial=made.arranged
        or {ability.value: roll for ability, roll in zip(Ability, made.rolls, strict=False)},
    )


def arrange_preview(scene: ElricScene, inputs: Arrange) -> list[str]:
    arrange(scene, inputs)
    least = min(inputs.intelligence, inputs.power)
    short = LEAST_SCORE_TO_LEARN - least
    able = "Either race" if short <= 0 else "A Melnibonéan" if short <= 2 else "Neither race"
    return [f"{able} could learn spells with these."]


@for_sheet
def race_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    choices = []
    for race, traits in RACES.items():
        scores = adjusted(making(sheet).arranged or sheet.scores, race)
        able = min(scores[Ability.INTELLIGENCE], scores[Ability.POWER]) >= LEAST_SCORE_TO_LEARN
        yours = f"You would have {counted(scores[Ability.CONSTITUTION], 'hit point')}"
        yours += ", and could learn spells." if able else "."
        choices.append(Choice(race, traits.name, f"{traits.traits} {yours}"))
    return Form(
        _warning(sheet, ""),
        "Choose this race",
        {"race": choices},
        initial={"race": (sheet.race or Race.HUMAN).value},
    )


def personality_hint(personality: Personality) -> str:
    traits = PERSONALITIES[personality]
    skills = [*traits.skills, *["one Other Language"] * traits.other_language]
    return f"+4 on {listed(skills)}.{' The Brawl feat.' * traits.brawl}"


@for_sheet
def personality_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    personality = snake(str(known.get("personality") or sheet.personality or Personality.TOUGH))
    groups = [Choice(g, g.label, ", ".join(w.name for w in WEAPONS if w.group == g)) for g in Group]
    return Form(
        intro=_warning(sheet, ""),
        submit="Choose this personality",
        choices={
            "personality": [Choice(p, p.label, personality_hint(p)) for p in Personality],
            "weapon_group": groups,
        },
        suggestions={"language": LANGUAGES},
        initial={
            "personality": personality,
            "weapon_group": (making(sheet).weapon_group or Group.BLADES).value,
            "language": sheet.language or LANGUAGES[0],
        },
        hide=[] if personality == Personality.EDUCATED else ["language"],
    )


@for_sheet
def path_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    chosen = Path.OFFENSE if known.get("path", sheet.path) == Path.OFFENSE else Path.DEFENSE
    hints = {
        Path.DEFENSE: "Two good saves, and +1 to attack and parry every second level.",
        Path.OFFENSE: "One good save, and +1 to attack and parry every level.",
    }
    intelligence = adjusted(making(sheet).arranged or sheet.scores, sheet.race or Race.HUMAN)[
        Ability.INTELLIGENCE
    ]
    paths = [
        Choice(
            path, path.label, f"{hint} {levels.skill_points_at(1, path, intelligence)} skill points to start."
        )
        for path, hint in hints.items()
    ]
    saves = [
        Choice(save, saves_text(chosen, save)[0].upper() + saves_text(chosen, save)[1:]) for save in Save
    ]
    return Form(
        intro=_warning(sheet, "There are no classes. Your path sets how your attacks and saves grow."),
        submit="Follow this path",
        choices={"path": paths, "odd_save": saves},
        initial={"path": chosen.value, "odd_save": sheet.odd_save.value},
    )


@for_sheet
def favor_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    spells = " Only those who favor Chaos may start with spells."
    if min(sheet.scores[Ability.INTELLIGENCE], sheet.scores[Ability.POWER]) < LEAST_SCORE_TO_LEARN:
        spells = f" You can't learn any until Intelligence and Power both reach {LEAST_SCORE_TO_LEARN}."
    sides = [
        Choice(side, side.label, f"Each point buys {BUYS[side]}.{spells * (side == Side.CHAOS)}")
        for side in Side
    ]
    return Form(
        intro="Favor one for 1d3 points in it, or choose none. Your gold is rolled too, so this is final.",
        submit="Choose, and roll",
        choices={"side": sides},
    )


def finish_preview(scene: ElricScene, inputs: ForCharacter) -> list[str]:
    sheet = scene.sheets[inputs.character]
    left = [
        counted(n, what) for n, what in ((sheet.skill_points, "skill point"), (sheet.feat_picks, "feat")) if n
    ]
    return [f"{listed(left)} will wait on the sheet."] if left else []


def _saying(intro: str, submit: str) -> Callable[[ElricScene, Known], Form]:
    return lambda scene, known: Form(intro, submit)


def _step(
    name: str, title: str, inputs: type[Frozen], run: Callable[[ElricScene, Any], Outcome], **rest: Any
) -> Action[Any]:
    return Action(
        name=name, title=title, inputs=inputs, who=Who.OWNER, run=run, stages=[Stage.CREATING], **rest
    )


ROLL_FORM = _saying(
    "Four d6, less the lowest, six times. You arrange them next. There is no second roll.", "Roll"
)
AFRESH_FORM = _saying(
    "Take back your skill points, feats, spells and benefits. Your rolls and gear stay.", "Spend afresh"
)
ACTIONS: list[Action[Any]] = [
    Action(
        name="start-character",
        title="Make a character",
        inputs=Start,
        who=Who.PLAYER,
        run=start,
    ),
    Action(
        name="quick-character",
        title="Roll me a character",
        inputs=quick.Quick,
        who=Who.PLAYER,
        run=quick.quick_character,
        rolls=True,
    ),
    _step("roll-abilities", "Roll abilities", ForCharacter, roll_abilities, form=ROLL_FORM, rolls=True),
    _step(
        "arrange-abilities",
        "Arrange abilities",
        Arrange,
        arrange,
        form=arrange_form,
        preview=arrange_preview,
    ),
    _step("choose-race", "Choose a race", ChooseRace, choose_race, form=race_form),
    _step(
        "choose-personality",
        "Choose a personality",
        ChoosePersonality,
        choose_personality,
        form=personality_form,
    ),
    _step("choose-path", "Choose a path", ChoosePath, choose_path, form=path_form),
    _step("favor-alignment", "Favor an alignment", Favor, favor, form=favor_form, rolls=True),
    _step("spend-afresh", "Spend afresh", ForCharacter, spend_afresh, form=AFRESH_FORM),
    _step("finish-character", "Finish the character", ForCharacter, finish, preview=finish_preview),
    Action(
        name="mark-calling",
        title="Mark a calling",
        inputs=MarkCalling,
        who=Who.GM,
        run=mark_calling,
        form=_saying("A character with a calling may start with spells without favoring Chaos.", "Mark it"),
        stages=MAKING_OR_PLAYING,
    ),
]
