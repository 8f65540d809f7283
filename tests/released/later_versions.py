"""The games as a later version might have them."""

from typing import get_args

from pydantic import create_model

from rules.games import GAMES


def with_fields(sheet_type, fields, item_fields):
    _, item_type = get_args(sheet_type.model_fields["items"].annotation)
    item_type = create_model(item_type.__name__, __base__=item_type, **item_fields)
    return create_model(sheet_type.__name__, __base__=sheet_type, items=(dict[str, item_type], {}), **fields)


def change_defaults(monkeypatch):
    """Change defaults of each game's sheet, of its items and of its table."""
    for game in GAMES.values():
        fields = {"boon": (str, "A new boon"), "life_max": (int, 33), "moved_away": (bool, True)}
        sheet_type = with_fields(game.sheet_type, fields, {"quantity": (int, 5), "note": (str, "Dusty")})
        house = game.table_type().house.but(real_dice=True)
        table_type = create_model("Table", __base__=game.table_type, house=(type(house), house))
        monkeypatch.setattr(game, "sheet_type", sheet_type)
        monkeypatch.setattr(game, "table_type", table_type)
        # Some actions build their inputs from those types.
        monkeypatch.setitem(vars(game), "actions", type(game).actions.func(game))
