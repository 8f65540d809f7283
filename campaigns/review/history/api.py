"""A sheet's past."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404
from pydantic import BaseModel
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.api.base import Results, documented, query
from campaigns.log.reading import readable
from campaigns.log.replay import alignment_history, changing_entries
from campaigns.review.history.past_scene import scene_then
from campaigns.review.log.api import Entries, Paging, page_of
from campaigns.review.log.search import access_entry
from campaigns.sheets.access import open_sheet
from characters.sheet_json import SHEET, show_sheet
from rules.core.alignment import BySide
from rules.core.sheet import Stage


class AlignmentStep(BaseModel):
    seq: int
    points: BySide


class HistoryView(APIView):
    @documented(Entries, query=Paging)
    def get(self, request: Request, campaign_id: UUID, character_id: UUID) -> Response:
        """The entries that changed a sheet, oldest first. Those hidden from the caller are left out."""
        member, _, sheet = open_sheet(request.user, campaign_id, character_id)
        entries = changing_entries(member, sheet.id).filter(readable(member))
        return page_of(request, member, entries, query(request, Paging))


class SheetAtView(APIView):
    @documented(SHEET)
    def get(self, request: Request, campaign_id: UUID, character_id: UUID, seq: int) -> Response:
        """A sheet as it stood after an entry."""
        member, scene, sheet = open_sheet(request.user, campaign_id, character_id)
        past = scene_then(member, scene, sheet.id, access_entry(member, seq).seq)
        then = past.sheets[sheet.id]
        if then.stage == Stage.GONE:
            raise Http404(f"{sheet.name} was not in the campaign at entry {seq}.")
        return Response(show_sheet(past, then, secrets=scene.controls(sheet)))


class AlignmentView(APIView):
    @documented(Results[AlignmentStep])
    def get(self, request: Request, campaign_id: UUID, character_id: UUID) -> Response:
        """The three alignment totals after each entry that moved one. For the character's player and GMs."""
        member, scene, sheet = open_sheet(request.user, campaign_id, character_id)
        if not scene.controls(sheet):
            raise PermissionDenied("Only a character's own player or a GM can see its alignment totals.")
        history = alignment_history(member, sheet.id)
        return Response({"results": [AlignmentStep(seq=m.seq, points=p) for m, p in history]})
