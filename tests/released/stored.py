"""Reading the released files, and comparing a campaign with them."""

import gzip
import json
from io import BytesIO
from pathlib import Path

from campaigns.log.export import export_log
from campaigns.log.replay import sheet_at, table_at
from campaigns.log.verify import verify
from campaigns.play.state import load_state
from tests.support.api_client import ok
from tests.support.files import all_of, lines_of

FOLDER = Path(__file__).parent / "0.1.0"
ARCHIVES = sorted(path.name for path in FOLDER.glob("*.archive.jsonl.gz"))


def unzipped(name):
    return gzip.decompress((FOLDER / name).read_bytes())


def cut_to(old, new):
    """`new`, without the fields that `old` lacks: a later version may add fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(value, new[key]) for key, value in old.items() if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [cut_to(*pair) for pair in zip(old, new, strict=True)]
    return new


def assert_holds(old, new):
    assert cut_to(old, json.loads(json.dumps(new))) == old


def assert_sheet_holds(old, sheet):
    """A condition of 0.1.0 is now an effect of the same name."""
    assert sheet.conditions == old["conditions"]
    assert_holds(old, sheet.tree() | {"conditions": sheet.conditions})


def assert_is_whole(gm, archive):
    """The campaign has the archive's log, sheets and table, and its log still gives those."""
    lines = lines_of(archive)
    state = load_state(gm.campaign)

    sheets = {sheet["id"]: sheet for sheet in all_of(lines, "sheet") if sheet["stage"] != "gone"}
    assert state.sheets.keys() == sheets.keys()
    for id, old in sheets.items():
        new = state.sheets[id].tree()
        assert_sheet_holds(old, state.sheets[id])
        for collection in ("items", "skills"):
            assert new[collection].keys() == old[collection].keys()
    assert_holds(*all_of(lines, "table"), state.table.tree())

    assert {id: sheet_at(gm, id) for id in sheets} == state.sheets
    assert table_at(gm) == state.table

    old_log = all_of(lines, "entry")
    export = b"".join(export_log(gm))
    verify(BytesIO(export))
    new_log = [line for line in lines_of(export) if "seq" in line]
    assert_holds(old_log, new_log[: len(old_log)])


def sheets_by_name(api):
    return {sheet["name"]: sheet for sheet in ok(api.get("characters/"))["results"]}
