"""Starting a campaign."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction
from pydantic import field_validator

from campaigns.log.writer import locked, open_log, write_turn
from campaigns.models import Campaign, Member, Role
from campaigns.play.state import start_table
from campaigns.rate_limit import count_action
from rules.core.drafts import Draft
from rules.core.table import Visibility
from rules.core.validation import validate
from rules.core.values import Frozen, Name, name_key
from rules.games import GAMES


class NewCampaign(Frozen):
    name: Name
    system: Name

    @field_validator("system")
    @classmethod
    def known_game(cls, system: str) -> str:
        if name_key(system) not in GAMES:
            raise ValueError(f"Choose one of {', '.join(GAMES)}.")
        return name_key(system)


def create_campaign(*, user: AbstractBaseUser, name: object, system: object) -> Member:
    """Returns the user's membership, as its GM."""
    new = validate(NewCampaign, {"name": name, "system": system})
    with write_turn(), transaction.atomic():
        count_action(user.pk)
        campaign = Campaign.objects.create(name=new.name, system=new.system)
        gm = Member.objects.create(campaign=campaign, user_id=user.pk, name=user.get_username(), role=Role.GM)
        open_log(campaign)
        with locked(campaign.id) as log:
            text = f"{gm.name} begins {campaign.name}, a campaign of {campaign.game.name}."
            draft = Draft(Visibility.PUBLIC, text, action="create-campaign", inputs=new.tree())
            draft.changes = start_table(campaign)
            log.append(draft, gm)
    return gm
