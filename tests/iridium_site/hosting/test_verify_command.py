import subprocess
import sys

import pytest

from iridium_site.accounts.models import ApiToken
from iridium_site.hosting.cli import main


@pytest.fixture
def export(cast, client, tmp_path):
    """Alice's export of three entries: the founding, her 3d6, and a secret roll."""
    cast.do("roll", by=cast.alice, expression="3d6")
    cast.do("roll", expression="1d20", visibility="gm")
    headers = {"Authorization": f"Bearer {ApiToken.issue(cast.alice.user)}"}
    path = tmp_path / "log.jsonl"
    path.write_bytes(
        client.get(f"/api/v1/campaigns/{cast.campaign.id}/log/export/", headers=headers).getvalue()
    )
    return path


def test_a_sound_log_is_checked_without_django(export):
    code = "import sys; sys.modules['django'] = None; from iridium_site.hosting.cli import main; main()"
    report = subprocess.check_output([sys.executable, "-c", code, "verify", export], text=True)
    assert "from entry 1 to entry 3" in report
    assert "promised keys: 3." in report
    assert "can be checked: 1." in report


def test_a_changed_entry_is_named(export):
    export.write_text(export.read_text().replace("rolls 3d6", "rolls 3d8"))
    with pytest.raises(SystemExit, match="Entry 2 is bad"):
        main(["verify", str(export)])


def test_a_lost_end_shows_against_an_older_export(export, tmp_path):
    short = tmp_path / "short.jsonl"
    short.write_text("".join(export.read_text().splitlines(keepends=True)[:2]))
    main(["verify", str(export), "--against", str(short)])
    with pytest.raises(SystemExit, match="Entry 3 is bad"):
        main(["verify", str(short), "--against", str(export)])
