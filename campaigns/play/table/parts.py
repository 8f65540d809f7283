"""The board is a tree of small parts, and each is drawn again only when it would come out differently.

A part is a template with one outer element, and a function that describes it: one that returns the
template's context. That function reads only its arguments and its `Drawer`, and the template only that
context and the `Frame`. In a part's HTML, each part within it is a stub.
"""

import html
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.models import Member, Role
from campaigns.play.actions.buttons import button_urls
from campaigns.play.table.watching import Answers, Reads, Results, Watcher
from characters.presenter import Presenter
from rules.shared.support.scene import AnyScene

T = TypeVar("T")
Context = dict[str, Any]

TEMPLATES = "campaigns/play/table/"
STUB = re.compile(r'<template data-part="[^"]*"></template>')


@lru_cache(maxsize=2**14)
def stub(id: str) -> SafeString:
    return SafeString(f'<template data-part="{html.escape(id)}"></template>')


def fingerprint(data: bytes) -> bytes:
    return blake2b(data, digest_size=8).digest()


class Frame(NamedTuple):
    """What every part's template may know of the campaign and the reader."""

    campaign_id: UUID
    name: str
    archived: bool
    role: str

    @classmethod
    def of(cls, member: Member) -> "Frame":
        return cls(member.campaign_id, member.campaign.name, member.campaign.archived, member.role)

    @property
    def plays(self) -> bool:
        return self.role != Role.SPECTATOR and not self.archived

    def context(self) -> Context:
        return {
            "campaign": {"pk": self.campaign_id, "name": self.name, "archived": self.archived},
            "member": {"is_gm": self.role == Role.GM},
            "plays": self.plays,
        }


class Part(NamedTuple):
    id: str  # of the template's outer element
    template: str
    describe: Callable[..., Context]
    arguments: tuple[Any, ...]


class Markup(NamedTuple):
    html: str
    stubs: Sequence[str]
    fingerprint: bytes


class DrawnPart(NamedTuple):
    part: Part
    reads: Reads
    results: Results
    context: Context
    inner: Mapping[str, Part]  # by stub
    markup: Markup


class Drawing(NamedTuple):
    """One reader's whole board."""

    frame: Frame
    parts: Mapping[str, DrawnPart]  # by stub, each before those within it

    def fingerprints(self) -> list[bytes]:
        return [drawn.markup.fingerprint for drawn in self.parts.values()]

    def html(self) -> SafeString:
        def filled(stub: str) -> str:
            return STUB.sub(lambda found: filled(found[0]), self.parts[stub].markup.html)

        return SafeString(filled(next(iter(self.parts))))


class SharedWork:
    """The work done for the other readers of one change. A reader takes only what holds for their scene."""

    def __init__(self) -> None:
        self.parts: dict[Frame, dict[str, list[DrawnPart]]] = {}
        self.results: dict[tuple[Frame, Callable[..., Any]], tuple[Reads, Any]] = {}


class Drawer:
    """What a function that describes a part works with. It notes all that the function reads."""

    def __init__(self, board: "BoardDrawer", watcher: Watcher) -> None:
        self._board = board
        self.watcher = watcher
        self.scene = self.watcher.scene()
        self.inner: dict[str, Part] = {}

    @cached_property
    def presenter(self) -> Presenter:
        return Presenter(self.scene, self._board.url_of)

    def part(self, id: str, template: str, describe: Callable[..., Context], *arguments: object) -> str:
        """A part within this one, for the template to place. Name a sheet by its id, and look it up there."""
        place = stub(id)
        self.inner[place] = Part(id, template, describe, arguments)
        return place

    def show(self, id: str, template: str, **context: object) -> str:
        """A part whose context is already at hand."""
        return self.part(id, template, _as_given, context)

    def once(self, work: Callable[["Drawer"], T]) -> T:
        """The result of something costly that several parts or readers need. It must make no parts."""
        results, key = self._board.shared.results, (self._board.frame, work)
        if key not in results or not self.watcher.answers.agree_with(results[key][0]):
            drawer = Drawer(self._board, self.watcher.inner())
            results[key] = drawer.watcher.reads, work(drawer)
        result: T
        reads, result = results[key]
        self.watcher.reads.update(reads)
        return result


def _as_given(drawer: Drawer, context: Context) -> Context:
    return context


class BoardDrawer:
    """Draws one reader's board, doing as little as their earlier drawing and the shared work allow."""

    def __init__(self, member: Member, scene: AnyScene, earlier: Drawing | None, shared: SharedWork) -> None:
        self._answers = Answers(scene)
        self.frame = Frame.of(member)
        self.url_of = button_urls(member)
        self.shared = shared
        self._earlier = earlier.parts if earlier and earlier.frame == self.frame else {}
        self._others = shared.parts.setdefault(self.frame, {})

    def draw(self, root: Part) -> Drawing:
        drawing: dict[str, DrawnPart] = {}
        self._add(drawing, stub(root.id), root)
        return Drawing(self.frame, drawing)

    def _add(self, drawing: dict[str, DrawnPart], place: str, part: Part) -> None:
        drawn = drawing[place] = self._drawn(place, part)
        for inner in drawn.markup.stubs:
            self._add(drawing, inner, drawn.inner[inner])

    def _drawn(self, place: str, part: Part) -> DrawnPart:
        earlier = self._earlier.get(place)
        others = self._others.get(place, [])
        known = [earlier, *others] if earlier else others
        for drawn in known:
            if drawn.part == part and self._answers.agree_with(drawn.reads):
                return drawn
        watcher = Watcher(self._answers, earlier.results if earlier else {}, {})
        drawer = Drawer(self, watcher)
        context = part.describe(drawer, *part.arguments)
        alike = (d.markup for d in known if d.part.template == part.template and d.context == context)
        markup = next(alike, None) or self._render(part, context)
        drawn = DrawnPart(part, watcher.reads, watcher.kept, context, drawer.inner, markup)
        self._others[place] = [drawn, *others]
        return drawn

    def _render(self, part: Part, context: Context) -> Markup:
        whole = self.frame.context() | {"game": self._answers.scene.game} | context
        text = render_to_string(TEMPLATES + part.template, whole).strip()
        return Markup(text, STUB.findall(text), fingerprint(text.encode()))
