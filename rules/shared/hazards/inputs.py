"""A hazard's inputs, and the harm that they describe."""

from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field

from rules.core.effects import Effect, OptionalKey, Rounds, effect_key
from rules.core.harm import Harm, OnSave, SavingThrow
from rules.core.sheet import Sheet
from rules.core.validation import validate
from rules.core.values import Frozen, Id, Line, Modifier, Name, name_key, number_as_text
from rules.dice.expression import Expression
from rules.errors import Refusal
from rules.shared.effects.conditions import COMMON_CONDITIONS
from rules.shared.effects.life import MAX_POINTS
from rules.shared.hazards.line import SHORTEST_ABBREVIATION, HazardLine, find_save, read_line, unknown_save
from rules.shared.support.dice_text import MOST_DICE, read_dice
from rules.shared.support.scene import AnyScene
from rules.shared.talk.asks import checks_take_dc

V = TypeVar("V")
F = TypeVar("F", bound=Frozen)

OTHER_NAMES = {"lightning": "electricity", "electric": "electricity", "electrical": "electricity"}

PlayersRoll = Annotated[
    bool | None, Field(title="Players roll their own saves", description="It waits on their screens.")
]


class Hazard(Frozen):
    # A GM may name hidden monsters, so these stay out of the log's inputs.
    targets: list[Id] = Field(min_length=1, exclude=True, title="Who is caught")
    dice: Annotated[Line, Field(min_length=1), BeforeValidator(number_as_text)] = Field(
        title="Damage and save", description="Dice or a number. The kind of damage and the save may follow."
    )
    reason: Line = Field(default="", title="What it is", description="Such as: a fire trap.")
    energy: OptionalKey = Field(default="", title="Kind of damage", description="Such as fire.")
    save: Name | None = Field(default=None, title="Save")
    attribute: Name | None = Field(default=None, title="Attribute", description="Another name for `save`.")
    dc: Modifier | None = Field(default=None, title="DC")
    modifier: Modifier = Field(default=0, title="Modifier to the saves")
    on_save: OnSave | None = Field(
        default=None, title="Damage on a save", description="Unless given, half; or none of an ability's."
    )
    condition: Name | None = Field(default=None, title="Condition", description="For those who fail.")
    rounds: Rounds | None = Field(default=None, title="Rounds that it lasts")
    players_roll: PlayersRoll = None


def read_hazard(scene: AnyScene, inputs: Hazard) -> tuple[Expression | None, Harm]:
    """What the line of `dice` and the other inputs say between them."""
    line = read_line(inputs.dice, scene.game.saves(), scene.game.hazard_example, _standard_conditions(scene))
    dice = _damage_dice(line.dice) if line.dice else None
    effect = _effect(scene, inputs, line)
    if dice is None and effect is None:
        raise Refusal(f"Begin with the damage, as in “{scene.game.hazard_example}”.", "dice")
    energy = _agreed(_energy(inputs.energy), _energy(line.energy or ""), "energy") or ""
    if ability := scene.game.hurtable_ability(energy):
        energy = ""
    _check_energy(
        scene, scene.game.blank_sheet(inputs.targets[0]), energy, "dice" if line.energy else "energy"
    )
    save = _save(scene, inputs, line, OnSave.NONE if ability else OnSave.HALF)
    harm = {"source": inputs.reason, "energy": energy, "ability": ability, "save": save, "effect": effect}
    return dice, _checked(Harm, harm | {"area": True})


def _damage_dice(text: str) -> Expression:
    dice = read_dice(text, "dice")
    if dice.maximum > MAX_POINTS:
        raise Refusal(f"These dice could pass the limit of {MAX_POINTS:,} points.", "dice")
    if dice.root.dice() > MOST_DICE:
        raise Refusal(f"The limit here is {MOST_DICE} dice.", "dice")
    return dice


def _energy(name: str) -> str | None:
    key = effect_key(name)
    return OTHER_NAMES.get(key, key) or None


def _check_energy(scene: AnyScene, blank: Sheet, energy: str, field: str) -> None:
    """“1d6 Con drain” must not come off life as a kind of damage, nor “2d6 prone” fell nobody."""
    for word in energy.split():
        if ability := scene.game.hurtable_ability(word):
            raise Refusal(f"For ability damage, name the ability alone, as in “1d6 {ability}”.", field)
        if len(word) >= SHORTEST_ABBREVIATION and any(score.startswith(word) for score in blank.scores):
            raise Refusal(f"“{energy}” is no kind of damage to {scene.game.life_name}.", field)
        if word in blank.CONDITIONS:
            raise Refusal(f"Put the condition last, as in “2d6, Reflex 15 or {word}”.", field)


def _save(scene: AnyScene, inputs: Hazard, line: HazardLine, usual: OnSave) -> SavingThrow | None:
    saves, save = scene.game.saves(), line.save
    for field, name in (("save", inputs.save), ("attribute", inputs.attribute)):
        if name:
            found = find_save(name, saves)
            if found is None:
                raise unknown_save(name, saves, field)
            save = _agreed(found.label, save, field)
    dc, modifier = _dc_and_modifier(inputs, line)
    on_save = _agreed(inputs.on_save, line.on_save, "on_save")
    if save is None:
        if dc is not None or modifier or on_save:
            raise Refusal(f"Name the save too, as in “{scene.game.hazard_example}”.", "dice")
        return None
    if checks_take_dc(scene) and dc is None:
        raise Refusal(f"Give the DC of the {save} save.", "dice" if line.save else "dc")
    if not checks_take_dc(scene) and dc is not None:
        message = f"A save in {scene.game.name} has no DC. Give a modifier with its sign, such as {save} -10."
        raise Refusal(message, "dice" if line.number else "dc")
    return _checked(SavingThrow, {"name": save, "dc": dc, "modifier": modifier, "on_save": on_save or usual})


def _dc_and_modifier(inputs: Hazard, line: HazardLine) -> tuple[int | None, int]:
    """A number with a sign is a modifier, and one without is a DC."""
    if line.number is None:
        return inputs.dc, inputs.modifier
    if line.number.isdecimal():
        return _agreed(inputs.dc, int(line.number), "dc"), inputs.modifier
    return inputs.dc, _agreed(inputs.modifier or None, int(line.number), "modifier") or 0


def _standard_conditions(scene: AnyScene) -> dict[str, Effect]:
    reminders = {name_key(name): Effect(name=name) for name in COMMON_CONDITIONS}
    return dict(scene.game.sheet_type.CONDITIONS or reminders)


def _effect(scene: AnyScene, inputs: Hazard, line: HazardLine) -> Effect | None:
    known = {**_standard_conditions(scene), **scene.table.kept_effects}
    if line.condition and name_key(line.condition) not in known:
        raise Refusal(
            f"“{line.condition}” is neither a standard condition nor an effect that you keep.", "dice"
        )
    key = _agreed(
        name_key(inputs.condition or "") or None, name_key(line.condition or "") or None, "condition"
    )
    rounds = _agreed(inputs.rounds, line.rounds, "rounds")
    if key is None:
        if rounds:
            raise Refusal("Name the condition that lasts these rounds.", "condition")
        return None
    name = known[key].name if key in known else inputs.condition
    effect: Effect = scene.table.kept_effects.get(key) or Effect(name=name)
    return _checked(Effect, effect.tree() | {"source": inputs.reason, "rounds": rounds or effect.rounds})


def _agreed(given: V | None, written: V | None, field: str) -> V | None:
    """A thing may be said in its own input, in the line, or alike in both."""
    if given is not None and written is not None and given != written:
        raise Refusal(f"This is given twice, as {given} and as {written}.", field)
    return written if given is None else given


def _checked(model: type[F], data: dict[str, Any]) -> F:
    """The line's own words and numbers have yet to be held to their limits."""
    try:
        return validate(model, data)
    except Refusal as refusal:
        raise Refusal(refusal.message, "dice") from None
