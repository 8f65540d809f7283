"""What a sample campaign's script plays with."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser

from campaigns.access import access_campaign
from campaigns.book.pictures.service import add_picture
from campaigns.book.service import create_page
from campaigns.models import Campaign
from campaigns.play.perform import perform
from campaigns.play.scenes import scene_for
from rules.core.scene import Scene
from rules.errors import Refusal

# A line break inside a paragraph or a quotation.
WRAP = re.compile(r"(?<=[^\n|])\n(?:> )?(?=[^\n|-])")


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

    def write(self, user: AbstractBaseUser, title: str, text: str, **more: object) -> None:
        """Write a page of the book. Its lines are wrapped only to fit the source."""
        texts = {"text": text, "secret": more["secret"]} if "secret" in more else {"text": text}
        unwrapped = {name: WRAP.sub(" ", str(part)) for name, part in texts.items()}
        create_page(user=user, campaign_id=self.campaign.id, data={"title": title, **more, **unwrapped})

    def picture(self, name: str, words: str) -> str:
        """The Markdown for one of the books' pictures, or just its words on a site that can't take any."""
        with suppress(Refusal), files("campaigns.demo.books").joinpath(name).open("rb") as file:
            picture = add_picture(user=self.gm, campaign_id=self.campaign.id, file=file, name=name)
            return f"![{words}](picture:{picture.key})"
        return words

    def scene(self) -> Scene[Any, Any]:
        """The campaign as its GM sees it now."""
        return scene_for(access_campaign(self.gm, self.campaign.id))
