"""What is worth remembering of a game night."""

from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import UUID

from django.utils.dateformat import format as format_date
from django.utils.timezone import localtime

from campaigns.book.quest_entries import QUEST_STATE
from campaigns.book.showing.service import SHOW
from campaigns.giving_way import giving_way
from campaigns.log.body import Body
from campaigns.log.export import walk
from campaigns.log.reading import Seen, can_read, see
from campaigns.log.typed_dice import drawn_steps
from campaigns.markdown import escape_markdown
from campaigns.models import Member
from campaigns.review.nights.finding import Night
from campaigns.review.nights.story import public_paragraphs
from characters.percent import percent
from rules.core.table import Visibility

HEADINGS_OF_ACTIONS = {
    "award-quest": "Quests",
    QUEST_STATE: "Quests",
    "end-encounter": "Fights",
    SHOW: "Handouts",
    "share-spoils": "Awards",
}
# Any other entry goes under the first of these that it has a tag for.
HEADINGS_OF_TAGS = {
    "death": "Falls",
    "fall": "Falls",
    "advancement": "Advancements",
    "alignment": "Alignment shifts",
    "award": "Awards",
}
ORDER = ("Quests", "Handouts", "Fights", "Falls", "Awards", "Advancements", "Alignment shifts")
MAX_LISTED = 100
MAX_OUTLINED = 6
EVEN_ODDS = 0.5


class Highlight(NamedTuple):
    seq: int
    text: str
    secret: bool  # not everyone at the table can read it
    page: UUID | None = None  # that it showed to the table


class Stroke(NamedTuple):
    """A roll that went against the odds."""

    moment: Highlight
    chance: float  # of succeeding
    note: str


@dataclass
class Recap:
    night: Night
    entries: int = 0
    rolls: int = 0
    players: dict[str, None] = field(default_factory=dict)  # names, in order of first appearance
    moments: dict[str, list[Highlight]] = field(default_factory=lambda: {heading: [] for heading in ORDER})
    left_out: int = 0
    luckiest: Stroke | None = None
    unluckiest: Stroke | None = None

    def add(self, seen: Seen) -> None:
        """Undone entries, and the undoing of them, are no part of the story."""
        body = seen.body
        if body is None or seen.undone_by or body.undoes or body.amends:
            return
        secret = body.visibility != Visibility.PUBLIC and not seen.revealed_by
        moment = Highlight(seen.seq, body.text, secret, body.page_shown)
        self.entries += 1
        self.rolls += bool(body.dice)
        if body.who:
            self.players[body.who.name] = None
        if (heading := _heading(body)) and not self._is_told_again(body):
            if len(self.moments[heading]) < MAX_LISTED:
                self.moments[heading].append(moment)
            else:
                self.left_out += 1
        self._weigh_luck(moment, body)

    def _is_told_again(self, body: Body) -> bool:
        """A quest's readers may each have an entry of their own, and a GM reads them all."""
        quests = self.moments["Quests"]
        return body.action == QUEST_STATE and bool(quests) and quests[-1].text == body.text

    def _weigh_luck(self, moment: Highlight, body: Body) -> None:
        for step in drawn_steps(body):
            if step.chance is None or not 0 < step.chance < 1:
                continue
            odds = f"The chance of success was {percent(step.chance, whole=True)}."
            told = "success" in body.result and len(body.steps) == 1  # the entry is this one roll
            stroke = Stroke(moment, step.chance, odds if told else f"{step.text.rstrip('.!')}. {odds}")
            if step.success and step.chance < (self.luckiest.chance if self.luckiest else EVEN_ODDS):
                self.luckiest = stroke
            surest = self.unluckiest.chance if self.unluckiest else EVEN_ODDS
            if step.success is False and step.chance > surest:
                self.unluckiest = stroke

    @property
    def strokes(self) -> list[tuple[str, Stroke]]:
        both = (("Luckiest roll", self.luckiest), ("Unluckiest roll", self.unluckiest))
        return [(title, stroke) for title, stroke in both if stroke]

    @property
    def sections(self) -> list[tuple[str, list[Highlight]]]:
        return [(heading, moments) for heading, moments in self.moments.items() if moments]

    @property
    def outline(self) -> list[Highlight]:
        """The first few under each heading, in the order that they happened."""
        firsts = (moment for moments in self.moments.values() for moment in moments[:MAX_OUTLINED])
        return sorted(firsts, key=lambda moment: moment.seq)


def _heading(body: Body) -> str | None:
    is_own_entry = body.part_of is None and body.follows is None
    if is_own_entry and body.action in HEADINGS_OF_ACTIONS:
        return HEADINGS_OF_ACTIONS[body.action]
    return next((heading for tag, heading in HEADINGS_OF_TAGS.items() if tag in body.tags), None)


class Recaps(NamedTuple):
    own: Recap  # of all that the reader may read
    markdown: str  # of what the whole table may read, since it is made to be passed round


def recap_night(reader: Member, night: Night) -> Recaps:
    own, shared = Recap(night), Recap(night)
    for batch in walk(reader, first=night.seq, last=night.last):
        for entry in giving_way(batch):
            seen = see(reader, entry)
            own.add(seen)
            if can_read(None, entry):
                shared.add(seen)
    return Recaps(own, _markdown(shared, public_paragraphs(reader, night)))


def _markdown(recap: Recap, story: list[str]) -> str:
    day = format_date(localtime(recap.night.started), "l j F Y")
    players = escape_markdown(", ".join(recap.players))
    blocks = [
        f"# {escape_markdown(recap.night.name)}",
        f"{day}. At the table: {players}. Rolls: {recap.rolls:,}.",
        *map(escape_markdown, story),
    ]
    for heading, moments in recap.sections:
        blocks += [f"## {heading}", "\n".join(f"- {escape_markdown(moment.text)}" for moment in moments)]
    if recap.left_out:
        blocks.append(f"The log has {recap.left_out:,} more like these.")
    for title, stroke in recap.strokes:
        blocks += [f"## {title}", escape_markdown(f"{stroke.moment.text} {stroke.note}")]
    return "\n\n".join(blocks) + "\n"
