"""What an item can do, besides what the shop's figures say of its kind."""

from typing import Annotated

from pydantic import Field

from rules.core.effects import MAX_PARTS, Amount, Bonus, Effect
from rules.core.values import Frozen

Bonuses = Annotated[tuple[Bonus, ...], Field(max_length=MAX_PARTS)]


class Powers(Frozen):
    worn: Bonuses = ()  # count while the item is equipped
    wielded: Bonuses = ()  # count only on rolls made with this weapon
    # What one use does to whoever gets it.
    healing: Amount = ""
    effect: Effect | None = None

    @property
    def usable(self) -> bool:
        return bool(self.healing or self.effect)
