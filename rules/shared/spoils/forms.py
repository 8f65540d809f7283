"""The form for a fight's spoils, and their place in the GM's queue."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.core.table import Spoils
from rules.core.view import Button, Choice, Form, Urgency, Waiting
from rules.shared.alignment.deeds import CR, DEEDS, find_deed
from rules.shared.support.party import party_choices
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import counted


def spoils_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    spoils = scene.table.spoils.get(str(known.get("fight")))
    party = {sheet.id: sheet for sheet in scene.party()}
    offers = [
        Choice(key, f"{party[offer.character].name}: {find_deed(offer.deed).name}", hint=offer.reason)
        for key, offer in scene.table.offers.items()
        if offer.character in party
    ]
    deeds = [Choice(key, d.name, hint=d.figures) for key, d in DEEDS.items() if CR not in d.amounts.values()]
    initial: dict[str, Any] = {}
    if spoils:
        initial["characters"] = [id for id in spoils.characters if id in party]
        initial["experience"] = spoils.experience
    return Form(
        intro=_spoils_intro(spoils) if spoils else "",
        submit="Share out",
        choices={"characters": party_choices(scene), "offers": offers, "deeds": deeds},
        suggestions={"items.item": [ware.name for ware in scene.game.wares(scene.table).values()]},
        initial=initial,
        hide=["fight"] if offers else ["fight", "offers"],
        more=["deeds", "items.looks_like"],
    )


def _spoils_intro(spoils: Spoils) -> str:
    if not spoils.defeated:
        return ""
    intro = f"Defeated: {spoils.defeated}."
    if spoils.experience:
        sharers = counted(len(spoils.characters), "character")
        intro += f" By challenge rating, that is {spoils.experience:,} experience each for {sharers}."
    return intro


def spoils_button(fight: str) -> Button:
    return Button("Share out the spoils", "share-spoils", {"fight": fight}, ask=True)


def waiting_spoils(scene: AnyScene) -> Iterator[Waiting]:
    if not scene.actor.gm:
        return
    for fight, spoils in scene.table.spoils.items():
        buttons = [spoils_button(fight), Button("Dismiss", "dismiss-spoils", {"fight": fight})]
        text = f"Experience, deeds and loot from {spoils.name}."
        yield Waiting(text, buttons, for_gm=True, urgency=Urgency.LATER)
