"""`characters` is below `campaigns`. import-linter checks the imports, and this checks the names."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# The app has no addresses of its own, so any URL name would be one from above.
FROM_ABOVE = re.compile(r"""["']campaigns/|django\.urls|\b(reverse|reverse_lazy|redirect)\(|{%\s*url\b""")


def test_characters_names_no_template_or_address_of_campaigns():
    files = [*(ROOT / "characters").rglob("*.py"), *(ROOT / "templates/characters").rglob("*.html")]
    assert ROOT / "characters/presenter.py" in files
    assert [file for file in files if FROM_ABOVE.search(file.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    "line", ['render(request, "campaigns/page.html")', 'reverse("action")', "{% url 'table' id %}"]
)
def test_such_a_name_would_be_found(line):
    assert FROM_ABOVE.search(line)
