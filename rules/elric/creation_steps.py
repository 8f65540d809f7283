"""The pages of guided creation, and the forms on them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Side, Stage
from rules.core.values import Frozen, snake
from rules.core.view import Button, Choice, CreationStep, Form
from rules.elric import creation, levels, quick
from rules.elric.benefits import BUYS
from rules.elric.creation import has_spent, making, saves_text
from rules.elric.d20 import ElricScene
from rules.elric.forms import MAKING_OR_PLAYING, Known, ask, for_sheet, tap
from rules.elric.gear import WEAPONS, Group
from rules.elric.grimoire import learnable_choices, why_no_learning
from rules.elric.levels import Ability, Path, Save
from rules.elric.origins import PERSONALITIES, RACES, Personality, Race, adjusted
from rules.elric.sheet import ElricSheet
from rules.elric.spells import LEAST_SCORE_TO_LEARN
from rules.elric.words import counted, listed

LANGUAGES = ("High Speech", "Low Melnibonéan", "Common", "Mabden", "'pande", "Yuric", "Lesh", "Opish")


def creation_steps(scene: ElricScene, sheet: ElricSheet) -> list[CreationStep]:
    done = list(creation.progress(sheet).values())
    reached = done.index(False) if False in done else len(done)
    steps = []
    for index, (key, title, summary, button) in enumerate(_required(sheet)):
        state: Literal["done", "current", "later"] = (
            "done" if done[index] else "current" if index == reached else "later"
        )
        rolls_once = button.action in ("roll-abilities", "favor-alignment")
        still_open = state == "current" or (state == "done" and not rolls_once)
        steps.append(CreationStep(key, title, state, summary if done[index] else "", [button] * still_open))
    for step in _spending(scene, sheet):
        steps.append(step if all(done) else CreationStep(step.key, step.title, "later"))
    return steps


def _required(sheet: ElricSheet) -> Iterator[tuple[str, str, str, Button]]:
    made = making(sheet)
    yield "roll", "Roll abilities", ", ".join(map(str, made.rolls)), ask(sheet, "Roll", "roll-abilities")
    scores = ", ".join(f"{ability.label} {sheet.scores[ability]}" for ability in Ability)
    yield "arrange", "Arrange them", scores, ask(sheet, "Arrange", "arrange-abilities")
    yield "race", "Race", Race(sheet.race or Race.HUMAN).label, ask(sheet, "Choose a race", "choose-race")
    who = ", ".join(word.label for word in (sheet.personality, made.weapon_group) if word)
    yield "personality", "Personality", who, ask(sheet, "Choose a personality", "choose-personality")
    path = f"{sheet.path.label}: {saves_text(sheet.path, sheet.odd_save)}"
    yield "path", "Path", path, ask(sheet, "Choose a path", "choose-path")
    favored = f"Favors {sheet.favored.label if sheet.favored else 'none'}"
    yield "fortune", "Alignment and gold", favored, ask(sheet, "Choose and roll", "favor-alignment")


def _open_step(key: str, title: str, summary: str, buttons: Sequence[Button], *, done: bool) -> CreationStep:
    return CreationStep(key, title, "done" if done else "current", summary, buttons)


def _spending(scene: ElricScene, sheet: ElricSheet) -> Iterator[CreationStep]:
    """These may come in any order, and whatever is left over waits on the sheet."""
    afresh = [ask(sheet, "Spend afresh", "spend-afresh")] * has_spent(sheet)
    if (side := sheet.favored) and side != Side.CHAOS:
        left = sheet.alignment.benefits(side)
        buttons = [ask(sheet, f"Spend a {side.label} benefit", f"spend-{side}")] if left else afresh
        yield _open_step(
            "benefits", f"{side.label} benefits", "" if left else "All spent", buttons, done=not left
        )

    closed = why_no_learning(sheet)
    affordable = not closed and any(not choice.closed for choice in learnable_choices(scene, sheet))
    buttons = [ask(sheet, "Learn a spell", "learn-spell")] * affordable
    if sheet.favored != Side.CHAOS:
        buttons.append(ask(sheet, "Mark a calling", "mark-calling"))
    known = ", ".join(spell.name for spell in sheet.grimoire.values())
    started = bool(known or sheet.skills)
    yield _open_step("spells", "Spells", known or closed, buttons, done=started or not affordable)

    ranks = ", ".join(f"{skill.name} {skill.value}" for skill in sheet.skills.values())
    buttons = [
        ask(sheet, "Choose ranks", "spend-skill-points"),
        tap(sheet, "Choose for me", "auto-skill-points"),
    ]
    bought = any(skill.value > skill.from_law for skill in sheet.skills.values())
    left_over = f" ({counted(sheet.skill_points, 'point')} left)" if sheet.skill_points and ranks else ""
    buttons = buttons * bool(sheet.skill_points) + afresh * bought
    yield _open_step("skills", "Skills", ranks + left_over, buttons, done=bought or not sheet.skill_points)

    taken = ", ".join(feat.name for feat in sheet.feats.values())
    buttons = [ask(sheet, "Take a feat", "take-feat")] if sheet.feat_picks else afresh
    yield _open_step("feats", "Feats", taken, buttons, done=not sheet.feat_picks)

    gear = ", ".join([*(item.name for item in sheet.items.values()), f"{sheet.gold:g} gold"])
    buttons = [
        ask(sheet, "Buy gear", "buy"),
        *[ask(sheet, "Sell something back", "sell")] * bool(sheet.items),
    ]
    yield CreationStep(
        "gear", "Gear", "current", gear, [*buttons, tap(sheet, "Finish the character", "finish-character")]
    )


def _warning(sheet: ElricSheet, intro: str) -> str:
    again = "\nA change here gives back your skill points, feats and spells, to spend afresh."
    return intro + again * has_spent(sheet)


@for_sheet
def arrange_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    made = making(sheet)
    rolls = [
        Choice(str(roll), f"{roll} ({levels.modifier(roll):+})")
        for roll in sorted(set(made.rolls), reverse=True)
    ]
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


def arrange_preview(scene: ElricScene, inputs: creation.Arrange) -> list[str]:
    creation.arrange(scene, inputs)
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
        initial={"race": sheet.race or Race.HUMAN.value},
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
    intelligence = adjusted(making(sheet).arranged or sheet.scores, Race(sheet.race or Race.HUMAN))[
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


def favor_form(scene: ElricScene, known: Known) -> Form:
    spells = " Only those who favor Chaos may start with spells."
    sides = [
        Choice(side, side.label, f"Each point buys {BUYS[side]}.{spells * (side == Side.CHAOS)}")
        for side in Side
    ]
    return Form(
        intro="Favor one alignment for 1d3 points in it, or none. Your gold is rolled too, so this is final.",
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
        inputs=creation.Start,
        who=Who.PLAYER,
        run=creation.start,
    ),
    Action(
        name="quick-character",
        title="Roll me a character",
        inputs=quick.Quick,
        who=Who.PLAYER,
        run=quick.quick_character,
        rolls=True,
    ),
    _step(
        "roll-abilities", "Roll abilities", ForCharacter, creation.roll_abilities, form=ROLL_FORM, rolls=True
    ),
    _step(
        "arrange-abilities",
        "Arrange abilities",
        creation.Arrange,
        creation.arrange,
        form=arrange_form,
        preview=arrange_preview,
    ),
    _step("choose-race", "Choose a race", creation.ChooseRace, creation.choose_race, form=race_form),
    _step(
        "choose-personality",
        "Choose a personality",
        creation.ChoosePersonality,
        creation.choose_personality,
        form=personality_form,
    ),
    _step("choose-path", "Choose a path", creation.ChoosePath, creation.choose_path, form=path_form),
    _step(
        "favor-alignment", "Favor an alignment", creation.Favor, creation.favor, form=favor_form, rolls=True
    ),
    _step("spend-afresh", "Spend afresh", ForCharacter, creation.spend_afresh, form=AFRESH_FORM),
    _step("finish-character", "Finish the character", ForCharacter, creation.finish, preview=finish_preview),
    Action(
        name="mark-calling",
        title="Mark a calling",
        inputs=creation.MarkCalling,
        who=Who.GM,
        run=creation.mark_calling,
        form=_saying("A character with a calling may start with spells without favoring Chaos.", "Mark it"),
        stages=MAKING_OR_PLAYING,
    ),
]
