"""One award for a whole fight. It waits on the table until it is paid, so it is paid once."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from rules.core.outcome import Outcome
from rules.core.table import Spoils
from rules.core.validation import validate
from rules.core.values import Frozen, Id, Line, Name
from rules.errors import Refusal
from rules.shared.alignment.awards import Award, award, plan_award
from rules.shared.gear.finding import item_called
from rules.shared.gear.gold import AwardGold, GoldOrDice, award_gold, checked_award
from rules.shared.gear.items import Quantity
from rules.shared.gear.stash import stash_of, with_stash
from rules.shared.gear.wording import item_count
from rules.shared.support.naming import without
from rules.shared.support.party import Characters, chosen_party
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import listed

MAX_LINES = 50


class OneFight(Frozen):
    fight: Id = Field(description="The `fight` in the result of `end-encounter`.")


class Loot(Frozen):
    item: Name
    quantity: Quantity = 1


class ShareSpoils(OneFight):
    characters: Characters = Field(title="To")
    experience: int | None = Field(default=None, ge=1, le=1_000_000, title="Experience for each")
    gold: GoldOrDice | None = Field(
        default=None, title="Gold to split", description="An amount, or dice such as 3d6*10."
    )
    items: Annotated[list[Loot], Field(max_length=MAX_LINES)] = Field(default=[], title="Items for the stash")
    offers: Annotated[list[Id], Field(max_length=MAX_LINES)] = Field(default=[], title="Deeds seen in play")
    deeds: Annotated[list[Line], Field(max_length=MAX_LINES)] = Field(default=[], title="Deeds of them all")


def waiting_fight(scene: AnyScene, fight: str) -> Spoils:
    spoils: Spoils | None = scene.table.spoils.get(fight)
    if spoils is None:
        raise Refusal("That fight's spoils have already been shared out or dismissed.")
    return spoils


def share_spoils(scene: AnyScene, inputs: ShareSpoils) -> Outcome:
    """Award a fight's experience, deeds and loot in one entry. A second try is refused."""
    spoils = waiting_fight(scene, inputs.fight)
    chosen_party(scene, inputs.characters)
    deeds = _deeds(scene, inputs)
    if not (inputs.experience or inputs.gold is not None or inputs.items or deeds):
        raise Refusal("Give some experience, a deed or loot, or dismiss the spoils.", "experience")
    if inputs.gold is not None:
        gold = checked_award(scene, inputs.gold)
        if not isinstance(gold, str) and gold < 0:
            raise Refusal("Loot can't be less than 0.", "gold")

    table = scene.table.but(spoils=without(scene.table.spoils, inputs.fight))
    whole = Outcome(text=f"The spoils of {spoils.name} are shared out.", table=table, tags=["award"])
    if inputs.experience:
        whole = _joined(whole, _experience(_after(scene, whole), inputs))
    if inputs.items:
        whole = _joined(whole, _loot(_after(scene, whole), inputs.items))
    if inputs.gold is not None:
        split = AwardGold(characters=inputs.characters, gold=inputs.gold, split=True)
        whole = _joined(whole, award_gold(_after(scene, whole), split))
    for deed in deeds:
        # A game may make more of one deed, as Elric does of learning magic.
        now = _after(scene, whole)
        whole = _joined(whole, scene.game.aftermath(now, award(now, deed), deed))
    return whole


def dismiss_spoils(scene: AnyScene, inputs: OneFight) -> Outcome:
    """Take a fight off the GM's list with no award."""
    spoils = waiting_fight(scene, inputs.fight)
    table = scene.table.but(spoils=without(scene.table.spoils, inputs.fight))
    return Outcome(text=f"There is nothing to share out from {spoils.name}.", table=table)


def _deeds(scene: AnyScene, inputs: ShareSpoils) -> list[Award]:
    """Each is checked here, before any die is drawn."""
    awards = []
    for key in dict.fromkeys(inputs.offers):
        offer = scene.table.offers.get(key)
        if offer is None:
            raise Refusal("One of those deeds has already been awarded or dismissed.", "offers")
        awards.append(
            Award(characters=[offer.character], deed=offer.deed, cr=offer.cr, reason=offer.reason, offer=key)
        )
    awards += [Award(characters=inputs.characters, deed=deed) for deed in dict.fromkeys(inputs.deeds)]
    for each in awards:
        try:
            plan_award(scene, each)
        except Refusal as refusal:
            raise Refusal(refusal.message, "offers" if each.offer else "deeds") from None
    return awards


def _experience(scene: AnyScene, inputs: ShareSpoils) -> Outcome:
    action = scene.game.actions["award-experience"]
    try:
        given = validate(action.inputs, {"characters": inputs.characters, "points": inputs.experience})
    except Refusal as refusal:
        raise Refusal(refusal.message, "experience") from None
    outcome = action.run(scene, given)
    assert isinstance(outcome, Outcome)
    return outcome


def _loot(scene: AnyScene, loot: list[Loot]) -> Outcome:
    stash, table = stash_of(scene), scene.table
    items = [item_called(scene, line.item, line.quantity) for line in loot]
    for item in items:
        stash, table = stash.plus_item(item), table.with_ware_known(item.ware_key)
    found = listed(item_count(item.quantity, item.name) for item in items)
    return Outcome(text=f"The party's stash gets {found}.", table=with_stash(table, stash))


def _after(scene: AnyScene, outcome: Outcome) -> AnyScene:
    return replace(scene.with_sheets(outcome.sheets), table=outcome.table)


def _joined(first: Outcome, then: Outcome) -> Outcome:
    asides = dict(first.asides)
    for id, aside in then.asides.items():
        asides[id] = f"{asides.get(id, '')} {aside}".strip()
    return Outcome(
        text=f"{first.text} {then.text}",
        steps=[*first.steps, *then.steps],
        sheets=list({sheet.id: sheet for sheet in (*first.sheets, *then.sheets)}.values()),
        table=then.table or first.table,
        about=[*first.about, *then.about],
        asides=asides,
        tags=[*first.tags, *then.tags],
    )
