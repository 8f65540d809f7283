"""Gold from the GM, between party members, and spent or earned outside the shop."""

import re
from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field, PlainSerializer, PlainValidator, TypeAdapter

from rules.core.action import ForCharacter
from rules.core.numbers import plain_digits, read_number
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Sheet, Stage
from rules.core.values import Frozen, Id, Line, Reason, gold_number
from rules.dice.notation import parse
from rules.errors import Refusal
from rules.shared.gear.money import Money, as_typed, coins_in, in_gold, worth_of_a_pip
from rules.shared.gear.wording import gold_award_sentence
from rules.shared.support.dice_text import DiceText
from rules.shared.support.party import Characters, chosen_holder, chosen_party
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import coins, sentence

GEAR_STAGES = (Stage.CREATING, Stage.ACTIVE)  # when a character can trade and equip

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
    if coins_in(value):
        return " ".join(value.split())
    return _AMOUNT.validate_python(read_number(value, "Enter an amount, or dice such as 3d6*10."))


GoldOrDice = Annotated[
    Decimal | str,
    PlainValidator(_amount_or_dice, json_schema_input_type=float | str),
    PlainSerializer(as_typed, return_type=Any),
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
    gold: Money


class SpendGold(ForCharacter):
    gold: Money
    reason: Line = Field(default="", description="Such as a night at the inn.")


class ReceiveGold(ForCharacter):
    gold: Money
    reason: Reason = Field(description="Where it came from.")


def paying(sheet: Sheet, gold: Decimal, field: str) -> Sheet:
    if gold > sheet.gold:
        raise Refusal(f"That takes {coins(gold)} gold, and {sheet.name} has {coins(sheet.gold)}.", field)
    return sheet.but(gold=sheet.gold - gold)


def shares(party: list[Sheet], gold: Decimal, *, split: bool) -> list[tuple[Sheet, Decimal]]:
    """Hundredths left over from a split go one each to the first named, so that none is lost."""
    if not split:
        return [(sheet, gold) for sheet in party]
    each, over = divmod(int(gold * 100), len(party))
    shares = []
    for index, sheet in enumerate(party):
        hundredths = each + 1 if index < over else each
        shares.append((sheet, Decimal(hundredths) / 100))
    return shares


def checked_award(scene: AnyScene, gold: Decimal | str) -> Decimal | str:
    """An amount in gold, or dice."""
    if not isinstance(gold, str) or coins_in(gold):
        return in_gold(scene, gold)
    if parse(gold).minimum * worth_of_a_pip(scene, gold) < 0:
        raise Refusal("These dice could come to less than 0. To take gold away, give the amount.", "gold")
    return gold


def award_gold(scene: AnyScene, inputs: AwardGold) -> Outcome:
    """Give `gold` to each character, or `split` it among them. Dice are rolled once, for all."""
    party, gold, steps = chosen_party(scene, inputs.characters), checked_award(scene, inputs.gold), []
    if isinstance(gold, str):
        rolled = parse(gold).roll(scene.dice, "gold")
        steps.append(Step(text=f"Gold: {gold}", faces=rolled.faces, total=rolled.total))
        gold = rolled.total * worth_of_a_pip(scene, gold)
    sheets = [paying(sheet, -share, "gold") for sheet, share in shares(party, gold, split=inputs.split)]
    text = gold_award_sentence(sheets, gold, inputs.reason, split=inputs.split)
    tags = ["award"] if gold > 0 else []
    return Outcome(text=text, sheets=sheets, steps=steps, tags=tags)


def receiver(scene: AnyScene, giver: Sheet, id: str) -> Sheet:
    (sheet,) = chosen_party(scene, [id], "to")
    if sheet.id == giver.id:
        raise Refusal("Choose someone else to give it to.", "to")
    return sheet


def give_gold(scene: AnyScene, inputs: GiveGold) -> Outcome:
    """Hand gold to another member of the party."""
    giver = scene.sheet(inputs.character, stages=GEAR_STAGES)
    taker = receiver(scene, giver, inputs.to)
    gold = in_gold(scene, inputs.gold)
    return Outcome(
        text=f"{giver.name} gives {coins(gold)} gold to {taker.name}.",
        sheets=[paying(giver, gold, "gold"), taker.but(gold=taker.gold + gold)],
    )


def spend_gold(scene: AnyScene, inputs: SpendGold) -> Outcome:
    """Pay for something that is not in the shop, such as a room or a bribe."""
    sheet = chosen_holder(scene, inputs.character)
    gold = in_gold(scene, inputs.gold)
    text = sentence(f"{sheet.name} spends {coins(gold)} gold", inputs.reason)
    return Outcome(text=text, sheets=[paying(sheet, gold, "gold")])


def receive_gold(scene: AnyScene, inputs: ReceiveGold) -> Outcome:
    """Add gold that a character has earned or found. The whole table reads the `reason`."""
    sheet = chosen_holder(scene, inputs.character)
    gold = in_gold(scene, inputs.gold)
    text = sentence(f"{sheet.name} receives {coins(gold)} gold", inputs.reason)
    return Outcome(text=text, sheets=[sheet.but(gold=sheet.gold + gold)])
