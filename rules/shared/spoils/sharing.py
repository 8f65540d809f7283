"""One award for a whole fight. It waits on the table until it is paid, so it is paid once."""

from typing import Annotated

from pydantic import Field

from rules.core.outcome import Outcome
from rules.core.table import Spoils
from rules.core.values import Frozen, Id, Line
from rules.errors import Refusal
from rules.shared.alignment.awards import Award, award, plan_award
from rules.shared.gear.gold import AwardGold, GoldOrDice, award_gold, checked_award
from rules.shared.spoils.parts import MAX_LINES, Loot, after, experience_for, joined, loot_for_stash
from rules.shared.support.naming import without
from rules.shared.support.party import Characters, chosen_party
from rules.shared.support.scene import AnyScene


class OneFight(Frozen):
    fight: Id = Field(description="The `fight` in the result of `end-encounter`.")


class ShareSpoils(OneFight):
    characters: Characters = Field(title="To")
    experience: int | None = Field(default=None, ge=1, le=1_000_000, title="Experience for each")
    gold: GoldOrDice | None = Field(
        default=None, title="Gold to split", description="An amount, or dice such as 3d6*10."
    )
    # A line may have the true name of something unidentified, so these stay out of the log's inputs.
    items: Annotated[list[Loot], Field(max_length=MAX_LINES)] = Field(
        default=[], exclude=True, title="Items for the stash"
    )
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
        whole = joined(whole, experience_for(after(scene, whole), inputs.characters, inputs.experience))
    if inputs.items:
        whole = joined(whole, loot_for_stash(after(scene, whole), inputs.items))
    if inputs.gold is not None:
        split = AwardGold(characters=inputs.characters, gold=inputs.gold, split=True)
        whole = joined(whole, award_gold(after(scene, whole), split))
    for deed in deeds:
        # A game may make more of one deed, as Elric does of learning magic.
        now = after(scene, whole)
        whole = joined(whole, scene.game.aftermath(now, award(now, deed), deed))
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
