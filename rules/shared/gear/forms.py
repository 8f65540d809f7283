"""The forms and previews for gold, items and the shop."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.core.changes import read
from rules.core.items import Item
from rules.core.sheet import Stage
from rules.core.values import name_key
from rules.core.view import Choice, Form
from rules.dice.notation import parse
from rules.shared.effects.forms import condition_form
from rules.shared.gear.gold import GEAR_STAGES, AwardGold, checked_award, paying, shares
from rules.shared.gear.granting import Grant, seeming_item, still_unidentified, written_item
from rules.shared.gear.money import worth_of_a_pip
from rules.shared.gear.shop import Buy, Sell, purchase, sale
from rules.shared.gear.using import usable_items
from rules.shared.gear.wording import item_count, particulars, price_tag
from rules.shared.support.party import chosen_party, party_choices
from rules.shared.support.scene import AnyScene
from rules.shared.support.stale_edits import named_page_fields
from rules.shared.support.wording import coins, listed, sentence


def award_gold_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(submit="Award", choices={"characters": party_choices(scene)})


def preview_award_gold(scene: AnyScene, inputs: AwardGold) -> list[str]:
    party = chosen_party(scene, inputs.characters)
    gold = checked_award(scene, inputs.gold)
    if isinstance(gold, str):
        dice, worth = parse(gold), worth_of_a_pip(scene, gold)
        least, most = coins(dice.minimum * worth), coins(dice.maximum * worth)
        return [f"From {least} to {most} gold, rolled once for all."]
    return [
        f"{sheet.name}: {coins(sheet.gold)} → {coins(paying(sheet, -share, 'gold').gold)} gold"
        for sheet, share in shares(party, gold, split=inputs.split)
    ]


def give_gold_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    others = [choice for choice in party_choices(scene) if choice.value != known.get("character")]
    return Form(submit="Give", choices={"to": others})


def carried_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheets.get(str(known.get("character")))
    items = sheet.items.values() if sheet and scene.controls(sheet) else ()
    wares = scene.game.wares(scene.table)
    choices = [
        Choice(item.label, item_count(item.quantity, item.label), particulars(item, wares.get(item.ware_key)))
        for item in items
    ]
    return Form(choices={"item": choices})


def give_item_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    form = give_gold_form(scene, known)
    return replace(form, choices={**form.choices, **carried_form(scene, known).choices})


def purse_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheets.get(str(known.get("character")))
    held = f"{sheet.name} has {coins(sheet.gold)} gold. " if sheet and scene.controls(sheet) else ""
    return Form(intro=f"{held}Count in {listed(scene.game.sheet_type.COINS, 'or')}.")


def add_item_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(submit="Add", suggestions={"item": [w.name for w in scene.game.wares(scene.table).values()]})


def grant_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    wares, effect = scene.game.wares(scene.table).values(), condition_form(scene, known)
    choices = {f"effect.{name}": each for name, each in effect.choices.items() if name != "targets"}
    return Form(
        submit="Give",
        choices={**choices, "bonuses.to": effect.choices["bonuses.to"]},
        suggestions={"item": [w.name for w in wares], "counts_as": [w.name for w in wares if w.wearable]},
        hide=[] if scene.game.saves_have_dc else ["effect.each_round.dc"],
        more=["counts_as", "bonuses", "healing", "effect", "charges"],
    )


def preview_grant(scene: AnyScene, inputs: Grant) -> list[str]:
    """How the name was read, since one that the shop doesn't know gives a thing with no figures."""
    item = written_item(scene, scene.sheet(inputs.character, stages=GEAR_STAGES), inputs)
    lines = [_figures_line(scene, item)]
    if inputs.looks_like:
        lines.append(f"Until you reveal it, it is {_figures_line(scene, seeming_item(scene, inputs))}")
    return lines


def _figures_line(scene: AnyScene, item: Item) -> str:
    ware = scene.game.wares(scene.table).get(item.ware_key)
    facts = " · ".join(filter(None, [ware.figures if ware else "", particulars(item.but(note=""), ware)]))
    if ware or facts:
        return sentence(item_count(item.quantity, item.name), facts)
    return f"{item.name}, with no figures. For a weapon or armor, fill in Counts as."


def use_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheets.get(str(known.get("character")))
    usable = {item.label for item in usable_items(scene, sheet)} if sheet else set()
    items = [choice for choice in carried_form(scene, known).choices["item"] if choice.value in usable]
    return Form(submit="Use", choices={"item": items, "target": party_choices(scene)})


def identify_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    items = [Choice(mark, item.name) for mark, item in still_unidentified(scene).items()]
    return Form(submit="Reveal", choices={"mark": items})


def buy_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheets.get(str(known.get("character")))
    purse = sheet.gold if sheet and scene.controls(sheet) else None
    choices = []
    for ware in scene.game.wares(scene.table).values():
        if ware.price is None:
            continue
        too_dear = not scene.actor.gm and purse is not None and ware.price > purse
        closed = "Too little gold." if too_dear else ""
        label = f"{ware.name}, {price_tag(ware)}"
        choices.append(Choice(ware.name, label, hint=ware.figures, closed=closed, group=ware.shelf))
    return Form(
        intro="" if purse is None else f"{coins(purse)} gold to spend.",
        submit="Buy",
        choices={"item": choices},
        hide=[] if scene.actor.gm else ["price"],
        more=["price"],
    )


def preview_buy(scene: AnyScene, inputs: Buy) -> list[str]:
    sheet, deal = purchase(scene, inputs)
    return [f"{deal} leaves {coins(sheet.gold)} gold."]


def sell_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    hide = [] if scene.actor.gm else ["price"]
    sheet = scene.sheets.get(str(known.get("character")))
    intro = "The shop pays half its price."
    if sheet and sheet.stage == Stage.CREATING:
        intro = "Until the character is finished, whatever you bought goes back at its full price."
    return replace(carried_form(scene, known), intro=intro, submit="Sell", hide=hide, more=["price"])


def preview_sell(scene: AnyScene, inputs: Sell) -> list[str]:
    sheet, deal = sale(scene, inputs)
    return [f"Selling {deal} brings the purse to {coins(sheet.gold)}."]


def ware_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    wares = scene.game.wares(scene.table)
    like = wares.get(name_key(str(known.get("like") or "")))
    typed = name_key(str(read(known.get("ware"), ("name",)) or ""))
    start = like or wares.get(typed)
    initial, hide = named_page_fields(known, scene.game.ware_type, start)
    if start:
        initial |= {
            f"ware.{field}": value for field, value in start.tree().items() if like or field != "name"
        }
    return Form(
        submit="Save",
        choices={"like": [Choice(ware.name, ware.name, group=ware.shelf) for ware in wares.values()]},
        initial=initial,
        hide=hide,
    )


def remove_ware_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(
        submit="Remove", choices={"item": [Choice(w.name, w.name) for w in scene.table.wares.values()]}
    )
