"""Gold from the GM, and between party members."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field, PlainSerializer, PlainValidator, TypeAdapter

from rules.core.action import Action, ForCharacter, Who
from rules.core.numbers import plain_digits, read_number
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Need, Sheet
from rules.core.values import Frozen, Gold, Id, Line, gold_number
from rules.core.view import Form
from rules.dice.notation import parse
from rules.errors import Refusal
from rules.shared.support.common import (
    OUTFITTING,
    AnyScene,
    Characters,
    chosen_party,
    coins,
    names,
    party_choices,
    sentence,
)
from rules.shared.support.dice_text import DiceText

SignedGold = Annotated[
    Decimal,
    Field(ge=-1_000_000_000, le=1_000_000_000, decimal_places=2),
    PlainSerializer(gold_number, return_type=Any),
]
DICE = re.compile(r"(?<![a-z])d[\d%]", re.IGNORECASE)
_AMOUNT: TypeAdapter[Decimal] = TypeAdapter(SignedGold)
_DICE: TypeAdapter[str] = TypeAdapter(DiceText)


def _amount_or_dice(value: object) -> Decimal | str:
    if not isinstance(value, str):
        return _AMOUNT.validate_python(value)
    if DICE.search(plain_digits(value)):
        return _DICE.validate_python(value)
    return _AMOUNT.validate_python(read_number(value, "Enter an amount, or dice such as 3d6*10."))


GoldOrDice = Annotated[
    Decimal | str,
    PlainValidator(_amount_or_dice, json_schema_input_type=float | str),
    PlainSerializer(lambda gold: gold if isinstance(gold, str) else gold_number(gold), return_type=Any),
]


class AwardGold(Frozen):
    characters: Characters
    gold: GoldOrDice = Field(
        description="An amount, or dice such as 3d6*10. A negative amount takes gold away."
    )
    split: bool = Field(default=False, title="Split it among them, instead of giving it to each")
    reason: Line = ""


class GiveGold(ForCharacter):
    to: Id = Field(title="Give to")
    gold: Gold


def paying(sheet: Sheet, gold: Decimal, field: str) -> Sheet:
    if gold > sheet.gold:
        raise Refusal(f"That takes {coins(gold)} gold, and {sheet.name} has {coins(sheet.gold)}.", field)
    return sheet.but(gold=sheet.gold - gold)


def _shares(party: list[Sheet], gold: Decimal, *, split: bool) -> list[tuple[Sheet, Decimal]]:
    """Hundredths left over from a split go one each to the first named, so that none is lost."""
    if not split:
        return [(sheet, gold) for sheet in party]
    each, over = divmod(int(gold * 100), len(party))
    return [(sheet, Decimal(each + (index < over)) / 100) for index, sheet in enumerate(party)]


def _check_award(gold: Decimal | str) -> None:
    if not gold:
        raise Refusal("Give an amount other than 0.", "gold")
    if isinstance(gold, str) and parse(gold).minimum < 0:
        raise Refusal("These dice could come to less than 0. To take gold away, give the amount.", "gold")


def award_gold(scene: AnyScene, inputs: AwardGold) -> Outcome:
    """Give `gold` to each character, or `split` it among them. Dice are rolled once, for all."""
    party, gold, steps = chosen_party(scene, inputs.characters), inputs.gold, []
    _check_award(gold)
    if isinstance(gold, str):
        rolled = parse(gold).roll(scene.dice, "gold")
        steps.append(Step(text=f"Gold: {gold}", faces=rolled.faces, total=rolled.total))
        gold = Decimal(rolled.total)
    sheets = [paying(sheet, -share, "gold") for sheet, share in _shares(party, gold, split=inputs.split)]
    verb = "pay" if gold < 0 else "get"
    amount = f"{coins(abs(gold))} gold"
    if len(sheets) == 1:
        text = f"{names(sheets)} {verb}s {amount}"
    else:
        text = f"{names(sheets)} {verb} {amount} {'between them' if inputs.split else 'each'}"
    tags = ["award"] if gold > 0 else []
    return Outcome(text=sentence(text, inputs.reason), sheets=sheets, steps=steps, tags=tags)


def preview_award(scene: AnyScene, inputs: AwardGold) -> list[str]:
    party = chosen_party(scene, inputs.characters)
    _check_award(inputs.gold)
    if isinstance(inputs.gold, str):
        dice = parse(inputs.gold)
        return [f"From {dice.minimum:,} to {dice.maximum:,} gold, rolled once for all."]
    return [
        f"{sheet.name}: {coins(sheet.gold)} → {coins(paying(sheet, -share, 'gold').gold)} gold"
        for sheet, share in _shares(party, inputs.gold, split=inputs.split)
    ]


def award_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(submit="Award", choices={"characters": party_choices(scene)})


def receiver(scene: AnyScene, giver: Sheet, id: str) -> Sheet:
    (sheet,) = chosen_party(scene, [id], "to")
    if sheet.id == giver.id:
        raise Refusal("Choose someone else to give it to.", "to")
    return sheet


def give_gold(scene: AnyScene, inputs: GiveGold) -> Outcome:
    """Hand gold to another member of the party."""
    giver = scene.sheet(inputs.character, stages=OUTFITTING)
    taker = receiver(scene, giver, inputs.to)
    if not inputs.gold:
        raise Refusal("Give an amount other than 0.", "gold")
    return Outcome(
        text=f"{giver.name} gives {coins(inputs.gold)} gold to {taker.name}.",
        sheets=[paying(giver, inputs.gold, "gold"), taker.but(gold=taker.gold + inputs.gold)],
    )


def give_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    others = [choice for choice in party_choices(scene) if choice.value != known.get("character")]
    return Form(submit="Give", choices={"to": others})


ACTIONS: list[Action[Any]] = [
    Action(
        name="award-gold",
        title="Award gold",
        inputs=AwardGold,
        who=Who.GM,
        run=award_gold,
        form=award_form,
        preview=preview_award,
        rolls=True,
    ),
    Action(
        name="give-gold",
        title="Give gold",
        inputs=GiveGold,
        who=Who.OWNER,
        needs=Need.CONSCIOUS_OR_GM,
        run=give_gold,
        form=give_form,
    ),
]
