"""The table page's board: the banners, and the sheet, party and fight panes."""

from campaigns.models import Member
from campaigns.play.table.fight_pane import fight_pane, turn_banner
from campaigns.play.table.parts import BoardDrawer, Context, Drawer, Drawing, Part, SharedWork
from campaigns.play.table.party_pane import party_pane, ways_in
from campaigns.play.table.sheet_pane import own_sheet, sheet_pane
from campaigns.play.table.waiting import waiting_lists
from rules.core.sheet import Sheet
from rules.shared.support.scene import AnyScene


def draw_board(
    member: Member,
    scene: AnyScene,
    named: str,
    earlier: Drawing | None = None,
    shared: SharedWork | None = None,
) -> Drawing:
    """`named` is the id of the sheet in the page's address, or "". The rest only saves work."""
    root = Part("board", "board.html", _board, (member, named))
    return BoardDrawer(member, scene, earlier, shared or SharedWork()).draw(root)


def readable_sheet(scene: AnyScene, id: str) -> Sheet | None:
    sheet: Sheet | None = scene.sheets.get(id)
    return sheet if sheet and (scene.actor.gm or not sheet.monster) else None


def _table_facts(scene: AnyScene, _: None) -> tuple[bool, str, bool]:
    return scene.may_type_dice, scene.game.table_line(scene.table), scene.table.encounter is not None


def _board(drawer: Drawer, member: Member, named: str) -> Context:
    scene = drawer.scene
    # An open page outlives its sheet when a monster is cleared away, and then goes on without it.
    sheet = readable_sheet(scene, named) or own_sheet(scene)
    shown = sheet.id if sheet else ""
    waiting = drawer.once(waiting_lists)
    types_dice, line, fighting = scene.narrowly(_table_facts, None)
    board: Context = {
        "types_dice": types_dice,
        "party": drawer.part("party", "party.html", party_pane),
        "fight": drawer.part("fight", "fight.html", fight_pane),
    }
    if line:
        board["table_line"] = drawer.show("table-line", "table_line.html", line=line)
    if fighting:
        board["turn"] = turn_banner(drawer, shown)
    if waiting["mine"]:
        board["waiting"] = drawer.show("waiting", "waiting.html", waiting=waiting)
    if sheet:
        board["sheet"] = drawer.part(f"sheet-{shown}", "sheet_pane.html", sheet_pane, member, shown)
    else:
        board["ways_in"] = ways_in(drawer.presenter)
    return board
