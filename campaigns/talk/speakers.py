"""The names that a GM is offered to speak as."""

from typing import Any

from campaigns.book.access import readable_pages
from campaigns.log.body import Body
from campaigns.models import Entry, Kind, Member
from rules.core.scene import Scene
from rules.core.values import LONGEST_NAME

RECENT_NOTES = 50


def speaker_names(gm: Member, scene: Scene[Any, Any]) -> list[str]:
    """Those used lately come first."""
    notes = Entry.objects.filter(campaign_id=gm.campaign_id, action="note").order_by("-seq")
    bodies = notes.values_list("body", flat=True)[:RECENT_NOTES]
    recent = [Body.model_validate_json(body).inputs.get("speaker") for body in bodies]
    sheets = [sheet.name for sheet in scene.sheets.values() if sheet.monster or sheet.hidden]
    people = readable_pages(gm).filter(kind=Kind.PERSON).order_by("title_key").values_list("title", flat=True)
    names = [name for name in (*recent, *sheets, *people) if isinstance(name, str)]
    return list(dict.fromkeys(name[:LONGEST_NAME] for name in names))
