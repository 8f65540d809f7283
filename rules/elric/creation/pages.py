"""The pages of guided creation."""

from collections.abc import Iterator, Sequence
from typing import Literal

from rules.core.sheet import Side
from rules.core.view import Button, CreationStep
from rules.elric.creation import progress
from rules.elric.creation.choices import saves_text
from rules.elric.creation.progress import has_spent, making
from rules.elric.d20 import ElricScene
from rules.elric.forms import ask, tap
from rules.elric.levels import Ability
from rules.elric.magic.grimoire import learnable_choices, why_no_learning
from rules.elric.origins import Race
from rules.elric.sheet import ElricSheet
from rules.elric.words import counted


def creation_steps(scene: ElricScene, sheet: ElricSheet) -> list[CreationStep]:
    done = list(progress.progress(sheet).values())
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
    yield "race", "Race", (sheet.race or Race.HUMAN).label, ask(sheet, "Choose a race", "choose-race")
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
        tap(sheet, "Choose for me", "auto-skill-points"),
        ask(sheet, "Choose ranks", "spend-skill-points"),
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
