"""An entry's changes in a player's words, such as "LFP 12 → 9 (-3)"."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rules.core.changes import TABLE, Change
from rules.core.game import Game
from rules.core.sheet import Stage
from rules.core.table import TURN_RECORDS

UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
STAGES: dict[str, str] = {
    Stage.CREATING: "is being made",
    Stage.PENDING: "waits for the GM’s approval",
    Stage.ACTIVE: "is in play",
    Stage.RETIRED: "is retired",
    Stage.GONE: "is out of play",
}


def change_lines(
    changes: Iterable[Change], names: Mapping[str, str], game: Game[Any, Any]
) -> Iterator[tuple[str, str]]:
    """Whose each change is, and the change in words. What the rules keep for their own use is left out."""
    for change in changes:
        if change.subject == TABLE and change.path[:1] in (
            *TURN_RECORDS,
            ("recent_hazards",),
            ("fights_ended",),
        ):
            continue
        if change.subject == TABLE:
            whose, words = "The table", _of_table(change, game)
        elif _is_bookkeeping(change, game):
            continue
        else:
            whose, words = names.get(change.subject, "A sheet"), _of_sheet(change, game)
        yield whose, UUID.sub(lambda id: names.get(id[0], "someone else"), words)


def _is_bookkeeping(change: Change, game: Game[Any, Any]) -> bool:
    if change.of_alignment:
        return change.path[1:2] != ("points",)
    paths = (*game.sheet_type.INCIDENTAL, *game.sheet_type.BOOKKEEPING, ("brought",), ("monster",))
    return any(change.path[: len(path)] == path for path in paths)


def _of_sheet(change: Change, game: Game[Any, Any]) -> str:
    added = change.before is None
    match change.path:
        case ("life",):
            return _moved(game.life_name, change)
        case ("life_max",):
            return _moved(f"maximum {game.life_name}", change)
        case ("scores", score):
            return _moved(_plain(score).title(), change)
        case ("experience", category):
            return _moved(f"{_plain(category)} experience", change)
        case ("alignment", "points", side):
            return _moved(f"{side.title()} points", change)
        case ("skills", _):
            return f"{'learns' if added else 'no longer has'} {_name(change)}"
        case ("skills", skill, "value"):
            return _moved(f"{skill} skill", change)
        case ("items", _):
            return f"{'gains' if added else 'no longer has'} {_name(change)}"
        case ("items", item, "equipped"):
            return f"{'equips' if change.after else 'puts away'} {item}"
        case ("effects", _):
            return f"is {'now' if change.after else 'no longer'} {_name(change)}"
        case ("effects", effect, "since", *_):
            return f"has {effect} timed afresh"
        case ("effects", effect, "bonuses" | "each_round", *_):
            return f"has {effect} changed"
        case ("seat",):
            return f"{'joins' if added else 'leaves'} the turn order"
        case ("stage",):
            return STAGES.get(str(change.after), "changes")
        case ("owner",):
            return f"has {'a new' if change.after else 'no'} player"
        case ("companion",):
            return f"is {'now' if change.after else 'no longer'} a companion"
        case ("name",):
            return f"is named {change.after}"
        case ("description", field):
            return _moved(game.description_fields.get(field, _plain(field)), change)
        case ("hidden",):
            return "is hidden from the players" if change.after else "comes into view"
    return _any_field(change)


def _of_table(change: Change, game: Game[Any, Any]) -> str:
    added = change.before is None
    match change.path:
        case ("encounter",):
            return f"{'begins' if added else 'ends'} an encounter"
        case ("encounter", "turn"):
            return "passes the turn"
        case ("encounter", "round"):
            return f"is in round {change.after}"
        case ("round_of_hour",):
            return _moved("rounds past the hour", change)
        case ("places", id):
            return f"has {id} {'no longer moved' if change.after is None else 'moved'} in the turn order"
        case ("requests", _):
            return f"{'waits' if added else 'no longer waits'} for a roll"
        case ("due_saves" | "secret_saves", _):
            return f"{'waits' if added else 'no longer waits'} for a save"
        case ("secret_dcs", _):
            return f"{'keeps' if added else 'no longer keeps'} an effect's DC secret"
        case ("offers", _):
            return f"{'has' if added else 'no longer has'} a deed for the GM to judge"
        case ("spoils", _):
            return f"{'has' if added else 'no longer has'} spoils to share out"
        case ("true_items", _):
            return f"{'keeps' if added else 'no longer keeps'} {_name(change)} unidentified"
        case ("prepared_wares", ware):
            return f"{'keeps' if added else 'no longer keeps'} {ware} secret"
        case ("prepared_encounters", _):
            return f"{'has' if added else 'no longer has'} “{_name(change)}” prepared"
        case ("prepared_encounters", name, field):
            return f"has the {field} of “{name}” changed"
        case ("house", rule):
            field = type(game.table_type().house).model_fields.get(rule)
            return _moved(f"“{field.title if field else rule}”", change)
    return _any_field(change)


def _any_field(change: Change) -> str:
    """A game's own fields go by their names: `weapons › spear › level` is "spear level"."""
    path = [_plain(part) for part in change.path if not UUID.fullmatch(part)]
    if isinstance(change.before, dict) or isinstance(change.after, dict):
        where = f" {'to' if change.after else 'from'} {' '.join(path[:-1])}" if path[1:] else ""
        return f"{'adds' if change.after else 'drops'} {_name(change)}{where}"
    return _moved(" ".join(path[1:] if path[2:] else path), change)


def _moved(what: str, change: Change) -> str:
    if change.before is None and change.after is None:
        return f"{what} {change.delta or 0:+}"
    if change.before in (None, ""):
        return f"{what} set to {_value(change.after)}"
    by = f" ({change.delta:+})" if change.delta else ""
    return f"{what} {_value(change.before)} → {_value(change.after)}{by}"


def _name(change: Change) -> str:
    """Of the thing that was added or taken away."""
    thing = change.after or change.before
    if not isinstance(thing, dict):
        return _value(thing)
    name = thing.get("name") or _plain(UUID.sub("one", change.path[-1]))
    return str(name) if thing.get("quantity", 1) == 1 else f"{thing['quantity']} × {name}"


def _value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(_value, value)) or "none"
    if isinstance(value, dict):
        return _value(list(value.values()))
    # Only the rules' own words are written in snake case.
    return "none" if value in (None, "") else re.sub(r"\A[a-z_]+\Z", lambda word: _plain(word[0]), str(value))


def _plain(word: str) -> str:
    return word.replace("_", " ")
