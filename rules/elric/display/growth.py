"""The sheet's level and benefits, and what waits for a decision."""

from collections.abc import Iterator

from rules.core.alignment import Side
from rules.core.sheet import Stage, Status
from rules.core.view import Button, Row, Section, Urgency, Waiting
from rules.elric.data import levels
from rules.elric.data.spells import HIGHEST_LEVEL
from rules.elric.display.buttons import ask, tap
from rules.elric.display.magic import judgements_waiting
from rules.elric.growth.benefits import lowest_abilities
from rules.elric.growth.level_up import why_no_level
from rules.elric.growth.wording import BUYS, feat_text
from rules.elric.magic.grimoire import why_no_learning
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.shared.support.waiting import key_from
from rules.shared.support.wording import counted, listed, signed


def experience_row(sheet: ElricSheet) -> Row:
    has = sheet.total_experience
    if sheet.level == levels.MAX_LEVEL or sheet.is_creature:
        return Row("Experience", f"{has:,}")
    floor, goal = levels.experience_for(sheet.level), levels.experience_for(sheet.level + 1)
    note = (
        f"Enough for level {sheet.level + 1}" if has >= goal else f"{goal - has:,} to level {sheet.level + 1}"
    )
    return Row("Experience", f"{has:,}", note, meter=(max(0, min(has, goal) - floor), goal - floor))


def unspent(sheet: ElricSheet) -> Iterator[tuple[str, list[Button]]]:
    if sheet.skill_points:
        buttons = [
            ask(sheet, "Buy ranks", "spend-skill-points"),
            ask(sheet, "Pick ranks for me", "auto-skill-points"),
        ]
        yield counted(sheet.skill_points, "skill point"), buttons
    if sheet.feat_picks:
        yield counted(sheet.feat_picks, "feat"), [ask(sheet, "Take a feat", "take-feat")]
    if sheet.ability_picks:
        yield (
            counted(sheet.ability_picks, "ability increase"),
            [ask(sheet, "Raise an ability", "raise-ability")],
        )


def level_section(sheet: ElricSheet) -> Section:
    base = levels.base_attack(sheet.path, sheet.level)
    attacks = "/".join(signed(base + penalty) for penalty in levels.attack_penalties(base))
    note = f"Base attack {attacks}; at most {levels.rank_limit(sheet.level)} ranks in a skill"
    rows = [
        Row("Level", str(sheet.level), note),
        experience_row(sheet),
        *(Row(f"{what} to spend", buttons=buttons) for what, buttons in unspent(sheet)),
    ]
    buttons = [ask(sheet, "Level up", "level-up")] if not why_no_level(sheet) else []
    if sheet.stage == Stage.ACTIVE and not sheet.monster:
        buttons.append(Button("Award experience", "award-experience", {"characters": [sheet.id]}, ask=True))
    return Section("level", "Level and experience", rows, tab="growth", buttons=buttons)


def benefit_button(sheet: ElricSheet, side: Side) -> Button:
    if side == Side.LAW:
        return ask(sheet, "Add a rank by Law", "spend-law")
    if side == Side.CHAOS:
        return ask(sheet, "Learn a spell", "learn-spell", why_no_learning(sheet))
    lowest, *tied = lowest_abilities(sheet)
    if tied:
        return ask(sheet, "Raise a lowest ability", "spend-neutral")
    return tap(
        sheet, f"Raise {lowest.label} to {sheet.scores[lowest] + 1}", "spend-neutral", ability=lowest.value
    )


def benefits_section(sheet: ElricSheet) -> Section:
    rows = [
        Row(
            f"{side.label} benefits",
            str(waiting),
            f"Each buys {BUYS[side]}",
            buttons=[benefit_button(sheet, side)],
        )
        for side in Side
        if (waiting := sheet.alignment.benefits(side))
    ]
    empty = "Nothing to spend. Each new high of a total earns a benefit, but Chaos from magic earns none."
    return Section("benefits", "What alignment buys", rows, tab="growth", empty=empty, secret=True)


def waiting(scene: ElricScene) -> Iterator[Waiting]:
    for sheet in scene.party():
        # In a fight the screen is needed for fighting, and the tracker rolls for the dying.
        if sheet.status != Status.DEAD and not sheet.seat:
            yield from _waiting_for(sheet)
    for feat in scene.table.proposed_feats.values():
        answers = (("Approve", True), ("Decline", False))
        named = {"feat": feat.name, "proposal": key_from(feat.tree())}
        buttons = [Button(label, "judge-feat", {**named, "approve": yes}) for label, yes in answers]
        yield Waiting(f"A player proposes the feat {feat.name}. {feat_text(feat)}", buttons, for_gm=True)
    yield from judgements_waiting(scene)


def _waiting_for(sheet: ElricSheet) -> Iterator[Waiting]:
    if sheet.status == Status.DYING:
        roll = tap(sheet, "Roll to stabilize", "stabilize")
        yield Waiting(
            f"{sheet.name} is dying. Roll for each round until help comes.",
            [roll],
            sheet.id,
            urgency=Urgency.NOW,
        )
        return
    if sheet.is_creature:
        return
    if sheet.levels_waiting:
        text = f"{sheet.name} has the experience for level {sheet.level + 1}."
        yield Waiting(text, [ask(sheet, "Level up", "level-up")], sheet.id)
    # Chaos benefits, and a sorcerer's last few skill points, are saved up for spells, so they wait quietly.
    saving = sheet.skill_points <= HIGHEST_LEVEL and not why_no_learning(sheet)
    things = list(unspent(sheet.but(skill_points=0) if saving else sheet))
    for side in (Side.LAW, Side.NEUTRAL):
        if benefits := sheet.alignment.benefits(side):
            things.append((counted(benefits, f"{side.label} benefit"), [benefit_button(sheet, side)]))
    if things:
        buttons = [button for _, buttons in things for button in buttons]
        yield Waiting(f"{sheet.name} has {listed(what for what, _ in things)} to spend.", buttons, sheet.id)
