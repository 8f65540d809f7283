"""The forms and previews of guided creation."""

from rules.core.action import ForCharacter
from rules.core.alignment import Side
from rules.core.values import snake
from rules.core.view import Choice, Form
from rules.elric.creation.choices import Arrange, arrange
from rules.elric.creation.progress import creation_state, has_spent
from rules.elric.creation.wording import personality_hint, saves_text
from rules.elric.data import levels
from rules.elric.data.equipment import WEAPONS, Group
from rules.elric.data.levels import Ability, Path, Save
from rules.elric.data.origins import RACES, Personality, Race, adjusted
from rules.elric.data.spells import LEAST_SCORE_TO_LEARN
from rules.elric.forms import Known, for_sheet
from rules.elric.growth.wording import BUYS
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.shared.support.wording import counted, listed

LANGUAGES = ("High Speech", "Low Melnibonéan", "Common", "Mabden", "'pande", "Yuric", "Lesh", "Opish")


def _warning(sheet: ElricSheet, intro: str) -> str:
    again = "\nA change here gives back your skill points, feats and spells, to spend afresh."
    return intro + again if has_spent(sheet) else intro


@for_sheet
def arrange_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    state = creation_state(sheet)
    rolls = [Choice(str(roll), str(roll)) for roll in sorted(set(state.rolls), reverse=True)]
    intro = f"You rolled {listed(map(str, state.rolls or '?'))}. Give each to one ability. "
    return Form(
        intro=_warning(
            sheet, intro + "A Melnibonéan then gets Intelligence +2, Power +2 and Constitution −4."
        ),
        submit="Keep this arrangement",
        choices={ability.value: rolls for ability in Ability},
        initial=state.arranged
        or {ability.value: roll for ability, roll in zip(Ability, state.rolls, strict=False)},
    )


def arrange_preview(scene: ElricScene, inputs: Arrange) -> list[str]:
    arrange(scene, inputs)
    least = min(inputs.intelligence, inputs.power)
    short = LEAST_SCORE_TO_LEARN - least
    if short <= 0:
        able = "Either race"
    elif short <= RACES[Race.MELNIBONEAN].adjustments[Ability.POWER]:
        able = "A Melnibonéan"
    else:
        able = "Neither race"
    return [f"{able} could learn spells with these."]


@for_sheet
def race_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    choices = []
    for race, traits in RACES.items():
        scores = adjusted(creation_state(sheet).arranged or sheet.scores, race)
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
            "weapon_group": (creation_state(sheet).weapon_group or Group.BLADES).value,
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
    intelligence = adjusted(creation_state(sheet).arranged or sheet.scores, sheet.race or Race.HUMAN)[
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
    sides = []
    for side in Side:
        hint = f"Each point buys {BUYS[side]}."
        if side == Side.CHAOS:
            hint += spells
        sides.append(Choice(side, side.label, hint))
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


def roll_abilities_form(scene: ElricScene, known: Known) -> Form:
    return Form(
        intro="Four d6, less the lowest, six times. You arrange them next. There is no second roll.",
        submit="Roll",
    )


def spend_afresh_form(scene: ElricScene, known: Known) -> Form:
    return Form(
        intro="Take back your skill points, feats, spells and benefits. Your rolls and gear stay.",
        submit="Spend afresh",
    )


def calling_form(scene: ElricScene, known: Known) -> Form:
    return Form(
        intro="A character with a calling may start with spells without favoring Chaos.", submit="Mark it"
    )
