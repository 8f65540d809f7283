"""What this app needs of a campaign and a member. Their models are in `campaigns`, which is above it."""

from typing import Any, Protocol
from uuid import UUID

from rules.core.game import Game


class CampaignLike(Protocol):
    @property
    def id(self) -> UUID: ...

    @property
    def system(self) -> str: ...

    @property
    def game(self) -> Game[Any, Any]: ...

    @property
    def members(self) -> Any:
        """The manager of its members' rows."""


class MemberLike(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def user_id(self) -> int | None: ...

    @property
    def campaign(self) -> CampaignLike: ...
