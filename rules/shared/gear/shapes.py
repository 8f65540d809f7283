"""What each game's stored table gains for the stash, unidentified items and spoils."""

from rules.core.shapes import add_field

TABLE_GAINS_GEAR = (
    add_field(("stash_gold",), 0),
    add_field(("stash",), {}),
    add_field(("true_items",), {}),
    add_field(("fights_ended",), 0),
    add_field(("spoils",), {}),
)
