"""Who reads and who edits a page, in words, as far as one member may know."""

from functools import cached_property
from typing import NamedTuple

from django.utils.text import get_text_list

from campaigns.book.access import knows_readers, readers_as_known
from campaigns.models import Member, Page, Role


class Readership(NamedTuple):
    glance: str  # for a list of pages
    reads: str
    edits: str
    private: bool  # not everyone reads it


class Readerships:
    """Describes any number of pages to one member, with one query."""

    def __init__(self, member: Member) -> None:
        self._member = member

    def of(self, page: Page) -> Readership:
        readers = readers_as_known(self._member, page)
        owner = [each for each in self._others_than_gms if each.pk == page.owner_id]
        if page.shared:
            edits = "The GMs and every player who reads it can edit it."
        else:
            writers = [each for each in owner if each.role == Role.PLAYER]
            edits = f"Only {self._with_gms(writers)} can edit it."
        if readers == "everyone":
            return Readership("Everyone", "Everyone in the campaign reads this page.", edits, private=False)
        if not knows_readers(self._member, page):
            reads = "You were chosen to read this page. The GMs read every page."
            return Readership("Chosen readers", reads, edits, private=True)
        keys = readers if isinstance(readers, list) else []
        chosen = [each for each in self._others_than_gms if str(each.key) in keys or each in owner]
        names = self._with_gms(chosen)
        glance = names[0].upper() + names[1:] if self._member in chosen else names
        reads = f"Only {names} read this page."
        return Readership(glance if chosen else "GMs only", reads, edits, private=True)

    def _with_gms(self, members: list[Member]) -> str:
        names = [each.name for each in members if each != self._member]
        if self._member in members:
            names.insert(0, "you")
        return str(get_text_list([*names, "the GMs"], "and"))

    @cached_property
    def _others_than_gms(self) -> list[Member]:
        return possible_readers(self._member)


def possible_readers(member: Member) -> list[Member]:
    """Those of this member's campaign whom a page can be opened to. The GMs read it anyway."""
    present = Member.objects.filter(campaign_id=member.campaign_id, active=True)
    return list(present.exclude(role=Role.GM).order_by("name", "pk"))
