"""What a sample campaign's script plays with."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser

from campaigns.access import access_campaign
from campaigns.models import Campaign
from campaigns.play.perform import perform
from campaigns.play.scenes import scene_for
from rules.core.scene import Scene


@dataclass(frozen=True)
class Party:
    campaign: Campaign
    gm: AbstractBaseUser
    players: Sequence[AbstractBaseUser]  # three; the first is the one whose sign-in link is printed

    def do(self, user: AbstractBaseUser, action: str, /, **inputs: Any) -> dict[str, Any]:
        """Play an action, with dice that are really drawn. Returns its result, if the user may see it."""
        visibility = inputs.pop("visibility", None)
        seen = perform(
            user=user, campaign_id=self.campaign.id, action=action, inputs=inputs, visibility=visibility
        )
        return seen.body.result if seen.body else {}

    def scene(self) -> Scene[Any, Any]:
        """The campaign as its GM sees it now."""
        return scene_for(access_campaign(self.gm, self.campaign.id))
