"""The actions for gold, items and the shop."""

from typing import Any

from pydantic import Field, create_model

from rules.core.action import Action, Who
from rules.core.game import Game
from rules.core.sheet import Need
from rules.core.table import Ware
from rules.shared.gear.forms import (
    add_item_form,
    award_gold_form,
    buy_form,
    carried_form,
    give_gold_form,
    give_item_form,
    grant_form,
    identify_form,
    preview_award_gold,
    preview_buy,
    preview_grant,
    preview_sell,
    purse_form,
    remove_ware_form,
    sell_form,
    use_form,
    ware_form,
)
from rules.shared.gear.gold import (
    GEAR_STAGES,
    AwardGold,
    GiveGold,
    ReceiveGold,
    SpendGold,
    award_gold,
    give_gold,
    receive_gold,
    spend_gold,
)
from rules.shared.gear.granting import AddItem, Grant, Identify, add_item, grant, identify
from rules.shared.gear.items import Give, OneItem, Some, drop, equip, give, unequip
from rules.shared.gear.shop import Buy, Sell, buy, sell
from rules.shared.gear.stash import ShareStash, Transfer, put_in_stash, share_stash, take_from_stash
from rules.shared.gear.stash_forms import put_form, share_form, take_form
from rules.shared.gear.using import UseItem, use_item
from rules.shared.gear.wares import RemoveWare, SetWare, remove_ware, set_ware


def gear_actions(game: Game[Any, Any]) -> list[Action[Any]]:
    """A function, as some of the inputs take the game's own types."""
    # The game's fields without its checks across them, which apply once the other figures are filled in.
    figures: dict[str, Any] = {name: (f.annotation, f) for name, f in game.ware_type.model_fields.items()}
    ware = (create_model(f"{game.key.title()}WareFigures", __base__=Ware, **figures), Field(title="Item"))
    return [
        Action(
            name="award-gold",
            title="Award gold",
            inputs=AwardGold,
            who=Who.GM,
            run=award_gold,
            form=award_gold_form,
            preview=preview_award_gold,
            rolls=True,
        ),
        Action(
            name="give-gold",
            title="Give gold",
            inputs=GiveGold,
            who=Who.OWNER,
            needs=Need.CONSCIOUS_OR_GM,
            run=give_gold,
            form=give_gold_form,
        ),
        Action(
            name="spend-gold",
            title="Spend gold",
            inputs=SpendGold,
            who=Who.OWNER,
            needs=Need.CONSCIOUS_OR_GM,
            run=spend_gold,
            form=purse_form,
        ),
        Action(
            name="receive-gold",
            title="Receive gold",
            inputs=ReceiveGold,
            who=Who.OWNER,
            needs=Need.CONSCIOUS_OR_GM,
            run=receive_gold,
            form=purse_form,
        ),
        Action(
            name="put-in-stash",
            title="Put in the stash",
            inputs=Transfer,
            who=Who.OWNER,
            needs=Need.CONSCIOUS_OR_GM,
            run=put_in_stash,
            form=put_form,
        ),
        Action(
            name="take-from-stash",
            title="Take from the stash",
            inputs=Transfer,
            who=Who.OWNER,
            needs=Need.CONSCIOUS_OR_GM,
            run=take_from_stash,
            form=take_form,
        ),
        Action(
            name="share-stash",
            title="Split the stash's gold",
            inputs=ShareStash,
            who=Who.PLAYER,
            run=share_stash,
            form=share_form,
        ),
        Action(
            name="add-item",
            title="Add an item",
            inputs=AddItem,
            who=Who.OWNER,
            needs=Need.CONSCIOUS_OR_GM,
            run=add_item,
            form=add_item_form,
        ),
        Action(
            name="use-item",
            title="Use an item",
            inputs=UseItem,
            who=Who.OWNER,
            needs=Need.ACTING,
            rolls=True,
            run=use_item,
            form=use_form,
        ),
        Action(
            name="identify-item",
            title="Reveal an item",
            inputs=Identify,
            who=Who.GM,
            run=identify,
            form=identify_form,
        ),
        Action(
            name="equip",
            title="Equip",
            inputs=OneItem,
            who=Who.OWNER,
            needs=Need.CONSCIOUS_OR_GM,
            run=equip,
            form=carried_form,
            stages=GEAR_STAGES,
        ),
        Action(
            name="unequip",
            title="Put away",
            inputs=OneItem,
            who=Who.OWNER,
            needs=Need.CONSCIOUS_OR_GM,
            run=unequip,
            form=carried_form,
            stages=GEAR_STAGES,
        ),
        Action(
            name="drop",
            title="Drop or use up",
            inputs=Some,
            who=Who.OWNER,
            needs=Need.CONSCIOUS_OR_GM,
            run=drop,
            form=carried_form,
        ),
        Action(
            name="give",
            title="Give an item",
            inputs=Give,
            who=Who.OWNER,
            needs=Need.CONSCIOUS_OR_GM,
            run=give,
            form=give_item_form,
        ),
        Action(
            name="grant-item",
            title="Grant an item",
            inputs=Grant,
            who=Who.GM,
            run=grant,
            form=grant_form,
            preview=preview_grant,
            stages=GEAR_STAGES,
        ),
        Action(
            name="buy",
            title="Shop",
            inputs=Buy,
            who=Who.OWNER,
            needs=Need.CONSCIOUS_OR_GM,
            run=buy,
            form=buy_form,
            preview=preview_buy,
            stages=GEAR_STAGES,
        ),
        Action(
            name="sell",
            title="Sell",
            inputs=Sell,
            who=Who.OWNER,
            needs=Need.CONSCIOUS_OR_GM,
            run=sell,
            form=sell_form,
            preview=preview_sell,
            stages=GEAR_STAGES,
        ),
        Action(
            name="set-ware",
            title="Add or change an item",
            inputs=create_model(f"Set{game.key.title()}Ware", __base__=SetWare, ware=ware),
            who=Who.GM,
            run=set_ware,
            form=ware_form,
        ),
        Action(
            name="remove-ware",
            title="Remove an item from the shop",
            inputs=RemoveWare,
            who=Who.GM,
            run=remove_ware,
            form=remove_ware_form,
        ),
    ]
