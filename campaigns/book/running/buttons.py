"""The buttons in a page's text, for one reader. They lead to the ordinary actions."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from markdown_it.token import Token

from campaigns.book.access import may_edit, may_write
from campaigns.book.markup.parsing import Parsed
from campaigns.book.running.tables import header_dice, table_inputs
from campaigns.models import Kind as PageKind
from campaigns.models import Member, Page
from campaigns.play.actions.buttons import page_presenter
from campaigns.play.forms.values import JSON, as_json
from campaigns.play.scenes import scene_for
from characters.presenter import Presenter
from rules.core.table import Visibility
from rules.core.validation import validate
from rules.core.view import Button
from rules.dice.expression import Expression
from rules.errors import Refusal
from rules.shared.adventure.dice_in_text import dice_in, only_dice
from rules.shared.adventure.mark_buttons import FOR_GMS, MarkButtons
from rules.shared.adventure.marks import Kind, Mark, read_mark
from rules.shared.adventure.rewards import checked_reward
from rules.shared.adventure.tables import RollTable, read_table
from rules.shared.support.dice_text import read_dice

MAX_BUTTONS = 500
TOO_MANY = f"Only the first {MAX_BUTTONS} dice and marks of a text are buttons. Split the page in two."


class Runnable(NamedTuple):
    """Dice, a mark or a table. It has a button, a problem for its writer, or neither."""

    written: str
    button: Button | None = None
    problem: str = ""
    remedy: Button | None = None  # for the problem


class PageButtons:
    """`text` is as for `render_text`. `linked` are the labels that lead somewhere, and so are no dice."""

    def __init__(self, reader: Member, page: Page | None, text: str, linked: Collection[str]) -> None:
        self._reader = reader
        self._page = page
        self._linked = linked
        # In a preview or an old version they can be seen, but not pressed.
        self._live = page is not None and (text == page.text or (reader.is_gm and text == page.secret))
        self._known_to_all = page is not None and page.for_everyone and text == page.text
        self._writes = page is None or may_edit(reader, page)
        self._table_starts: set[int] = set()
        self.found: list[Runnable] = []

    def placed_in(self, parsed: Parsed) -> Parsed:
        """The same text with its buttons drawn. They are also noted in `found`."""
        tokens = [
            token.copy(children=list(self._children(parsed.tokens, index)))
            if token.type == "inline"
            else token
            for index, token in enumerate(parsed.tokens)
        ]
        return replace(parsed, tokens=tokens)

    def _children(self, blocks: Sequence[Token], index: int) -> Iterator[Token]:
        children = blocks[index].children or []
        heads_a_table = index >= 4 and blocks[index - 4].type == "table_open"
        if heads_a_table and self._has_room() and header_dice(blocks[index].content.strip("*_`")):
            if not _has_table_mark(blocks, index - 6):
                yield self._placed(self._table(blocks, index - 4, "", "".join(c.content for c in children)))
            else:
                yield from children
            return
        in_link = False
        for token in children:
            if token.type in ("link_open", "link_close"):
                in_link = token.type == "link_open"
            if in_link:
                yield token
            elif token.type == "text":
                yield from self._with_dice(token.content)
            elif token.type == "code_inline" and (mark := read_mark(token.content)):
                # A table's rows follow the end of the paragraph or heading that holds its mark.
                yield self._marked(mark, token.content, blocks, index + 2)
            elif token.type == "wiki_link" and token.content not in self._linked and self._has_room():
                dice = None if token.meta["words"] else only_dice(token.content)
                yield self._placed(Runnable(token.content, self._roll(dice))) if dice else token
            else:
                yield token

    def _with_dice(self, text: str) -> Iterator[Token]:
        done = 0
        for start, end, dice in dice_in(text) if self._has_room() else ():
            yield _text(text[done:start])
            yield self._placed(Runnable(text[start:end], self._roll(dice)))
            done = end
            if not self._has_room():
                break
        yield _text(text[done:])

    def _marked(self, mark: Mark, written: str, blocks: Sequence[Token], rows_at: int) -> Token:
        # A player's scene must not be asked about the GM's creatures or encounters, even for a complaint.
        if not self._has_room() or (mark.kind in FOR_GMS and not self._reader.is_gm):
            return _text(written)
        if mark.kind == Kind.TABLE:
            return self._placed(self._table(blocks, rows_at, mark.line, written))
        try:
            return self._placed(Runnable(written, self._button(mark)))
        except Refusal as refusal:
            remedy = None
            if mark.kind == Kind.ENCOUNTER and refusal.field == "name":
                remedy = Button("Prepare it", "prepare-encounter", {"name": mark.line}, ask=True)
            return self._placed(Runnable(written, problem=refusal.message, remedy=remedy))

    def _button(self, mark: Mark) -> Button | None:
        if mark.kind == Kind.ROLL:
            return self._roll(read_dice(mark.line, "expression"))
        if mark.kind == Kind.REWARD:
            # A quest's rewards are awarded together, from the top of its page.
            checked_reward(self._presenter.scene, mark.line)
            if self._page and self._live and self._page.kind != PageKind.QUEST:
                raise Refusal("Only a quest has a reward. Change this page's kind.")
            return None
        button = self._marks.button(mark)
        if button.action == "ask" and not self._known_to_all:
            return replace(button, inputs={**button.inputs, "seen_by": Visibility.BLIND.value})
        return button

    def _roll(self, dice: Expression) -> Button:
        """The dice alone, so that none of the page's words reach the log."""
        return Button(dice.formula, "roll", {"expression": dice.formula, **self._secrecy})

    def _table(self, blocks: Sequence[Token], start: int, line: str, written: str) -> Runnable:
        if start in self._table_starts:
            return Runnable(written, problem="An earlier mark already has the rows that follow.")
        self._table_starts.add(start)
        try:
            inputs = table_inputs(blocks, start, line)
            dice = read_table(validate(RollTable, inputs)).dice
        except Refusal as refusal:
            return Runnable(written, problem=refusal.message)
        label = f"{inputs['name']}: {dice.text}" if line and inputs["name"] else f"Roll {dice.text}"
        if not self._known_to_all:
            # The GM may yet roll it in the open, or reveal it.
            inputs["name"] = ""
        given = {name: value for name, value in inputs.items() if value}
        return Runnable(written, Button(label, "roll-table", given | self._secrecy))

    @property
    def _secrecy(self) -> dict[str, Any]:
        """Where all may read the text, the member's standing choice decides who sees a roll."""
        if self._known_to_all:
            return {}
        return {"visibility": (Visibility.GM if self._reader.is_gm else Visibility.PRIVATE).value}

    def _has_room(self) -> bool:
        """The one past the limit says so."""
        return may_write(self._reader) and len(self.found) <= MAX_BUTTONS

    def _placed(self, runnable: Runnable) -> Token:
        if len(self.found) == MAX_BUTTONS:
            runnable = Runnable(runnable.written, problem=TOO_MANY)
        if not self._writes:
            runnable = runnable._replace(problem="")
        self.found.append(runnable)
        if runnable.button:
            html = self._button_html(runnable.button)
        elif runnable.problem:
            html = render_to_string("campaigns/book/running/problem.html", {"runnable": runnable})
            if runnable.remedy and self._live:
                html += self._button_html(runnable.remedy)
        else:
            return _text(runnable.written)
        return Token("html_inline", "", 0, content=html.strip(), meta={"words": runnable.written})

    def _button_html(self, button: Button) -> str:
        # A table's rows are too long for an address, so they are posted.
        in_address = {name: value for name, value in button.inputs.items() if name != "rows"}
        rows = button.inputs.get("rows")
        context = {
            "control": self._presenter.button(replace(button, inputs=in_address)),
            "live": self._live,
            # A table of one row counts monsters, which stays behind the screen whatever the GM has ticked.
            "may_open": not rows or len(rows) > 1,
            "posted": as_json({f"rows{JSON}": as_json(rows)}) if rows else "",
        }
        return render_to_string("campaigns/book/running/button.html", context)

    @cached_property
    def _presenter(self) -> Presenter:
        return page_presenter(self._reader, scene_for(self._reader))

    @cached_property
    def _marks(self) -> MarkButtons:
        return MarkButtons(self._presenter.scene)


def _text(words: str) -> Token:
    return Token("text", "", 0, content=words)


def _has_table_mark(blocks: Sequence[Token], index: int) -> bool:
    children = blocks[index].children if index >= 0 else None
    return any(mark.kind == Kind.TABLE for mark in marks_among(children or ()))


def marks_among(tokens: Iterable[Token]) -> Iterator[Mark]:
    for token in tokens:
        if token.type == "code_inline" and (mark := read_mark(token.content)):
            yield mark
