"""The pages of guided creation."""

from collections.abc import Iterator, Sequence

from rules.core.alignment import Side
from rules.core.view import Button, CreationStep
from rules.elric.creation.progress import creation_state, has_spent, progress
from rules.elric.creation.wording import saves_text
from rules.elric.data.levels import Ability
from rules.elric.display.buttons import ask, tap
from rules.elric.magic.forms import learnable_choices
from rules.elric.magic.grimoire import why_no_learning
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.shared.support.wording import counted, listed


def creation_steps(scene: ElricScene, sheet: ElricSheet) -> list[CreationStep]:
    steps, ready = [], True
    for done, (key, title, summary, action) in zip(progress(sheet).values(), _required(sheet), strict=True):
        if done:
            change = [] if scene.game.actions[action].rolls else [ask(sheet, "Change", action)]
            steps.append(CreationStep(key, title, "done", summary, change))
        elif ready:
            steps.append(CreationStep(key, title, "current", buttons=[ask(sheet, title, action)]))
        else:
            steps.append(CreationStep(key, title, "later"))
        ready &= done
    # These may come in any order, and whatever is left over waits on the sheet.
    spending = [*_benefits(sheet), _spells(scene, sheet), _skills(sheet), _feats(sheet), _gear(sheet)]
    spending.append(_ready(sheet))
    return steps + [step if ready else CreationStep(step.key, step.title, "later") for step in spending]


def _required(sheet: ElricSheet) -> Iterator[tuple[str, str, str, str]]:
    state = creation_state(sheet)
    yield "roll", "Roll abilities", ", ".join(map(str, state.rolls)), "roll-abilities"
    scores = ", ".join(f"{ability.label} {sheet.scores[ability]}" for ability in Ability)
    yield "arrange", "Arrange them", scores, "arrange-abilities"
    yield "race", "Race", sheet.race and sheet.race.label, "choose-race"
    who = ", ".join(word.label for word in (sheet.personality, state.weapon_group) if word)
    yield "personality", "Personality", who, "choose-personality"
    yield "path", "Path", f"{sheet.path.label}: {saves_text(sheet.path, sheet.odd_save)}", "choose-path"
    favored = f"Favors {sheet.favored.label if sheet.favored else 'none'}"
    yield "fortune", "Alignment and gold", favored, "favor-alignment"


def _open_step(key: str, title: str, summary: str, buttons: Sequence[Button], *, done: bool) -> CreationStep:
    return CreationStep(key, title, "done" if done else "current", summary, buttons)


def _afresh(sheet: ElricSheet) -> list[Button]:
    return [ask(sheet, "Spend afresh", "spend-afresh")] if has_spent(sheet) else []


def _benefits(sheet: ElricSheet) -> Iterator[CreationStep]:
    side = sheet.favored
    if side and side != Side.CHAOS:
        left = sheet.alignment.benefits(side)
        buttons = [ask(sheet, f"Spend a {side.label} benefit", f"spend-{side}")] if left else _afresh(sheet)
        summary = f"{left} to spend" if left else "All spent"
        yield _open_step("benefits", f"{side.label} benefits", summary, buttons, done=not left)


def _spells(scene: ElricScene, sheet: ElricSheet) -> CreationStep:
    closed = why_no_learning(sheet)
    affordable = not closed and any(not choice.closed for choice in learnable_choices(scene, sheet))
    buttons = [ask(sheet, "Learn a spell", "learn-spell")] if affordable else []
    if sheet.favored != Side.CHAOS:
        buttons.append(ask(sheet, "Mark a calling", "mark-calling"))
    known = ", ".join(spell.name for spell in sheet.grimoire.values())
    return _open_step(
        "spells", "Spells", known or closed, buttons, done=bool(known or sheet.skills) or not affordable
    )


def _skills(sheet: ElricSheet) -> CreationStep:
    parts = [f"{skill.name} {skill.value}" for skill in sheet.skills.values()]
    buttons = []
    if sheet.skill_points:
        parts.append(f"{counted(sheet.skill_points, 'point')} to spend")
        buttons = [
            tap(sheet, "Choose for me", "auto-skill-points"),
            ask(sheet, "Choose ranks", "spend-skill-points"),
        ]
    bought = any(skill.bought > 0 for skill in sheet.skills.values())
    buttons += _afresh(sheet) if bought else []
    return _open_step("skills", "Skills", ", ".join(parts), buttons, done=bought or not sheet.skill_points)


def _feats(sheet: ElricSheet) -> CreationStep:
    parts = [feat.name for feat in sheet.feats.values()]
    if sheet.feat_picks:
        parts.append(f"{sheet.feat_picks} more to take")
    taken = ", ".join(parts)
    buttons = [ask(sheet, "Take a feat", "take-feat")] if sheet.feat_picks else _afresh(sheet)
    return _open_step("feats", "Feats", taken, buttons, done=not sheet.feat_picks)


def _gear(sheet: ElricSheet) -> CreationStep:
    advice = f"Buy armor, and a weapon from {listed((group.label for group in sheet.weapon_groups), 'or')}."
    buttons = [ask(sheet, "Buy gear", "buy")]
    if sheet.items:
        buttons.append(ask(sheet, "Sell something", "sell"))
    return CreationStep(
        "gear", "Gear", "current", ", ".join(item.name for item in sheet.items.values()) or advice, buttons
    )


def _ready(sheet: ElricSheet) -> CreationStep:
    finish = tap(sheet, "Finish the character", "finish-character")
    return CreationStep(
        "ready", "Join the party", "current", "Whatever is unspent waits on the sheet.", [finish]
    )
