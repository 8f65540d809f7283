"""The sheet's level and benefits, what waits for a decision, and the GM's tools."""

from collections.abc import Iterator

from rules.core.sheet import Side, Stage, Status
from rules.core.view import Button, Row, Section, Waiting
from rules.elric import levels
from rules.elric.benefits import BUYS, lowest_abilities
from rules.elric.clock import NIGHT
from rules.elric.d20 import ElricScene
from rules.elric.feat_actions import describe
from rules.elric.fight_sections import sleep_row
from rules.elric.forms import ask, tap
from rules.elric.grimoire import spell_hint, why_no_learning
from rules.elric.growth import why_no_level
from rules.elric.lingering import judgements_waiting
from rules.elric.sheet import ElricSheet
from rules.elric.spells import ARCANE, MELNIBONEAN
from rules.elric.words import counted, listed, signed


def experience_row(sheet: ElricSheet) -> Row:
    has = sheet.total_experience
    if sheet.level == levels.MAX_LEVEL:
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
            ask(sheet, "Choose for me", "auto-skill-points"),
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
    buttons = [ask(sheet, "Level up", "level-up")] * (not why_no_level(sheet))
    if sheet.stage == Stage.ACTIVE:
        buttons.append(Button("Award experience", "award-experience", {"characters": [sheet.id]}, ask=True))
    return Section("level", "Level and experience", rows, tab="growth", buttons=buttons)


def benefit_button(sheet: ElricSheet, side: Side) -> Button:
    if side == Side.LAW:
        return ask(sheet, "Add a rank", "spend-law")
    if side == Side.CHAOS:
        return ask(sheet, "Learn a spell", "learn-spell", why_no_learning(sheet))
    lowest, *tied = lowest_abilities(sheet)
    if tied:
        return ask(sheet, "Raise an ability", "spend-neutral")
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
        if sheet.status != Status.DEAD:
            yield from _waiting_for(sheet)
    for feat in scene.table.proposed_feats.values():
        answers = (("Approve", True), ("Decline", False))
        buttons = [Button(label, "judge-feat", {"feat": feat.name, "approve": yes}) for label, yes in answers]
        yield Waiting(f"A player proposes the feat {feat.name}. {describe(feat)}", buttons, for_gm=True)
    yield from judgements_waiting(scene)


def _waiting_for(sheet: ElricSheet) -> Iterator[Waiting]:
    if sheet.status == Status.DYING and not sheet.seat:
        roll = tap(sheet, "Roll to stabilize", "stabilize")
        yield Waiting(f"{sheet.name} is dying. Roll for each round until help comes.", [roll], sheet.id)
    if sheet.levels_waiting:
        text = f"{sheet.name} has the experience for level {sheet.level + 1}."
        yield Waiting(text, [ask(sheet, "Level up", "level-up")], sheet.id)
    # Chaos benefits are often saved up for a greater spell, so they wait quietly on the sheet.
    things = list(unspent(sheet))
    for side in (Side.LAW, Side.NEUTRAL):
        if benefits := sheet.alignment.benefits(side):
            things.append((counted(benefits, f"{side.label} benefit"), [benefit_button(sheet, side)]))
    if things:
        buttons = [button for _, buttons in things for button in buttons]
        yield Waiting(f"{sheet.name} has {listed(what for what, _ in things)} to spend.", buttons, sheet.id)


def gm_sections(scene: ElricScene) -> Iterator[Section]:
    table = scene.table
    sleepers = [
        sleep_row(s, [ask(s, "Wake", "wake")]) for s in (*scene.party(), *scene.monsters()) if s.sleep
    ]
    clock = [
        Button("An hour passes", "advance-clock", {"hours": 1}),
        Button("A night's rest", "advance-clock", {"hours": NIGHT, "rest": True}),
        Button("More time", "advance-clock", ask=True),
    ]
    yield Section(
        "clock",
        "The clock",
        [Row(table.time, note="Each hour restores 1 magic point."), *sleepers],
        buttons=clock,
    )

    usual = [Button(f"DC {dc}", "set-dc", {"dc": dc}) for dc in (10, 15, 20, 25) if dc != table.dc]
    row = Row(f"DC {table.dc}", note="One-tap checks and saves roll against it.")
    yield Section("dc", "The table's DC", [row], buttons=[*usual, Button("Another", "set-dc", ask=True)])

    lists = {"Melnibonéan spells": MELNIBONEAN, "Arcane spells": ARCANE}
    rows = [
        Row(name, f"{sum(key in spells for key in table.chosen_spells)} of {len(spells)}")
        for name, spells in lists.items()
    ]
    for spell in table.spells.values():
        change = Button("Change", "write-spell", {"name": spell.name}, ask=True)
        rows.append(
            Row(
                spell.name,
                note=spell_hint(spell),
                buttons=[change, Button("Remove", "remove-spell", {"spell": spell.name})],
            )
        )
    buttons = [
        Button("Choose spells", "choose-spells", ask=True),
        Button("Write a spell", "write-spell", ask=True),
    ]
    yield Section("spells", "Spells that can be learned", rows, buttons=buttons)

    rows = [Row(kind.name, note=f"A skill of {kind.ability.label}") for kind in table.skills.values()]
    rows += [Row(feat.name, note=describe(feat)) for feat in table.feats.values()]
    buttons = [Button("Add a skill", "add-skill", ask=True), Button("Write a feat", "write-feat", ask=True)]
    yield Section(
        "additions", "Your own skills and feats", rows, buttons=buttons, empty="Add any that your group uses."
    )
