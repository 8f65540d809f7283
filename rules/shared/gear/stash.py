"""The party's stash: gold and items that belong to nobody, and that any member can reach."""

from decimal import Decimal

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.items import Item
from rules.core.outcome import Outcome
from rules.core.sheet import Sheet
from rules.core.table import Table
from rules.core.values import Frozen, Label
from rules.errors import Refusal
from rules.shared.gear.gold import paying, shares
from rules.shared.gear.items import Quantity, carried, handed_over, with_received, without_quantity
from rules.shared.gear.money import Money, in_gold
from rules.shared.gear.wording import gold_award_sentence, item_count
from rules.shared.support.party import Characters, chosen_party
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import coins, listed


class Transfer(ForCharacter):
    gold: Money | None = None
    item: Label | None = None
    quantity: Quantity = 1


class ShareStash(Frozen):
    characters: Characters = Field(title="Among")
    gold: Money | None = Field(default=None, description="Leave it empty to split all of it.")


def stash_of(scene: AnyScene) -> Sheet:
    """The stash as if someone carried it, so that it stacks and counts things as a sheet does."""
    table = scene.table
    holder: Sheet = scene.game.sheet_type(id="stash", name="the stash")
    return holder.but(gold=table.stash_gold, items=table.stash)


def with_stash(table: Table, stash: Sheet) -> Table:
    return table.but(stash_gold=stash.gold, stash=stash.items)


def _take(scene: AnyScene, giver: Sheet, inputs: Transfer) -> tuple[Sheet, Decimal, Item | None, str]:
    """The giver afterwards, the gold and the item that leave them, and both in words."""
    if inputs.gold is None and inputs.item is None:
        raise Refusal("Give an amount of gold, or choose an item.", "gold")
    if inputs.item is None and inputs.quantity != 1:
        raise Refusal("Choose the item that this counts.", "item")
    gold, handed, words = Decimal(0), None, []
    if inputs.gold is not None:
        gold = in_gold(scene, inputs.gold)
        giver = paying(giver, gold, "gold")
        words.append(f"{coins(gold)} gold")
    if inputs.item:
        item = carried(giver, inputs.item)
        giver = without_quantity(giver, item, inputs.quantity)
        handed = handed_over(item, inputs.quantity).but(equipped=False, number=None)
        words.append(item_count(inputs.quantity, item.name))
    return giver, gold, handed, listed(words)


def put_in_stash(scene: AnyScene, inputs: Transfer) -> Outcome:
    """Put `gold`, some of an `item`, or both into the party's stash."""
    (sheet,) = chosen_party(scene, [inputs.character], "character")
    sheet, gold, item, words = _take(scene, sheet, inputs)
    stash = stash_of(scene)
    stash = stash.but(gold=stash.gold + gold)
    if item:
        stash = stash.plus_item(item)
    text = f"{sheet.name} puts {words} in the party's stash."
    return Outcome(text=text, sheets=[sheet], table=with_stash(scene.table, stash))


def take_from_stash(scene: AnyScene, inputs: Transfer) -> Outcome:
    """Take `gold`, some of an `item`, or both from the party's stash."""
    (sheet,) = chosen_party(scene, [inputs.character], "character")
    try:
        stash, gold, item, words = _take(scene, stash_of(scene), inputs)
    except Refusal as refusal:
        # The stash's name may begin the sentence.
        raise Refusal(refusal.message[0].upper() + refusal.message[1:], refusal.field) from None
    sheet = sheet.but(gold=sheet.gold + gold)
    if item:
        sheet = with_received(scene, sheet, item)
    text = f"{sheet.name} takes {words} from the party's stash."
    return Outcome(text=text, sheets=[sheet], table=with_stash(scene.table, stash))


def share_stash(scene: AnyScene, inputs: ShareStash) -> Outcome:
    """Split the stash's gold among characters. Odd hundredths go to the first named."""
    party, stash = chosen_party(scene, inputs.characters), stash_of(scene)
    if not stash.gold:
        raise Refusal("The stash has no gold.", "gold")
    gold = stash.gold if inputs.gold is None else in_gold(scene, inputs.gold)
    table = with_stash(scene.table, paying(stash, gold, "gold"))
    sheets = [sheet.but(gold=sheet.gold + share) for sheet, share in shares(party, gold, split=True)]
    text = gold_award_sentence(sheets, gold, "from the party's stash", split=True)
    return Outcome(text=text, sheets=sheets, table=table)
