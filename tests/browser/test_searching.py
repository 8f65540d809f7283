from pathlib import Path

from tests.rules.core.test_searching import CASES

SCRIPT = Path(__file__).parents[2] / "static/js/searching.js"
RUN = """async ([script, cases]) => {
  const { search } = await import(`data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`);
  return cases.map(([typed, text]) => [typed, text, search(typed)(text)]);
}"""


def test_a_pick_list_is_searched_as_the_server_searches(new_page):
    found = new_page().evaluate(RUN, [SCRIPT.read_text(encoding="utf-8"), [list(case) for case in CASES]])
    assert [tuple(case) for case in found] == CASES
