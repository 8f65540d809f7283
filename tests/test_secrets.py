"""Markers are planted in every kind of secret, and looked for in everything that a reader can fetch."""

import itertools
import re

import pytest
from django.urls import reverse

from characters.bestiary import save_creature
from characters.notes import save_notes
from rules.games import GAMES
from tests.support.api_client import Api, ok
from tests.support.open_board import element
from tests.support.world import World, rolled_back, routes

# Each is a pattern, since a number may be written with a comma, and its digits may come up in a hash.
# A search is far quicker if its pattern begins with plain letters or digits.
MARKERS = {
    "a GM's note": "xgmnote",
    "a blind roll": "xblindroll",
    "Bob's private roll": "xprivateroll",
    "a whisper to Bob": "xwhisper",
    "a private award's reason": "xprivateaward",
    "Bob's alignment total": r"731(?<![\w.-]731),?907(?![\w-])",
    "a monster's life": r"684(?<![\w.-]684),?2\d\d(?![\w-])",
    "a hidden monster's name": "xlurker",
    "what an unidentified item is": "xtrueitem",
    "a secret check": "xsecretcheck",
    "a hazard on the hidden alone": "xhazard",
    "a creature in the bestiary": "xbestiary",
    "a prepared encounter": "xprepared",
    "one of the GM's people": "xperson",
    "the gear of one of them in plain sight": "xvillainsgear",
    "a companion's past": "xformername",
    "the GM's private notes": "xgmdiary",
    "Bob's private notes": "xbobdiary",
}
# "d100" can also be a piece of a hash or an id.
A_DIE = re.compile(rb'(?<![0-9a-f-])1?d100(?![0-9a-f-])|"sides"')
ONLY_BOB = {"Bob's private notes"}
BOBS = {
    "a whisper to Bob",
    "Bob's private roll",
    "a private award's reason",
    "Bob's alignment total",
    *ONLY_BOB,
}
QUERIES = {
    "stream": [{"after": 0}, {"board": ""}],
    "log-stream": [{"after": 0}],
    "log": [{}, {"q": "x"}, {"kind": "note"}, {"outcome": "success"}],
    "log-search": [{}, {"q": "x"}, {"kind": "note"}, {"outcome": "success"}],
    "character-print": [{"secrets": 1, "notes": 1}],
}


class Secrets(World):
    def __init__(self, system):
        super().__init__(system)
        first = len(self.log()) + 1
        self.lurker = self.spawn(written={"name": "xlurker"}, hidden=True)
        self.do("edit", character=self.lurker, values={"life_max": 50, "life": 50}, reason="Tough")
        self.do("edit", character=self.orc, values={"life_max": 684_299, "life": 684_299}, reason="Tough")
        self.do("edit", character=self.birch, values={"alignment/points/law": 731_904}, reason="From paper")
        self.do(
            "award-alignment", characters=[self.birch], law=3, reason="xprivateaward", visibility="private"
        )
        self.do("note", text="xgmnote", character=self.lurker, visibility="gm")
        self.do("roll", by=self.alice, expression="1d6 # xblindroll", visibility="blind")
        self.do("roll", by=self.bob, expression="1d6 # xprivateroll", visibility="private")
        self.do("note", text="xwhisper", speaker="Xwhisperer", to=[str(self.bob.key)])
        self.do("damage", character=self.orc, points=1)
        self.do("undo", seq=self.do("damage", character=self.lurker, points=1).seq, reason="Slip")
        harm = "1," + self.campaign.game.hazard_example.partition(",")[2]
        self.do("hazard", targets=[self.lurker, self.orc, self.ash], dice=harm, players_roll=True)
        self.do("hazard", targets=[self.lurker], dice=harm, reason="xhazard")
        self.do("secret-check", check="Charisma", reason="xsecretcheck")
        self.do("opposed-check", character=self.lurker, check="Charisma", opponents=[self.ash])
        truth = {"item": "xtrueitem", "note": "xtrueitem", "effect": {"name": "xtrueitem"}}
        self.do("grant-item", character=self.ash, looks_like="Rod", quantity=2, **truth)
        self.do("put-in-stash", character=self.ash, item="Rod")
        for _ in range(4):
            self.do("next-turn")
        self.planted = range(first, len(self.log()) + 1)
        save_creature(gm=self.gm, data={"name": "xbestiary"})
        save_notes(self.gm, self.ash, "xgmdiary")
        save_notes(self.bob, self.birch, "xbobdiary")
        self.sheets = [self.ash, self.birch, self.orc, self.lurker, self.plant_people()]

    def plant_people(self):
        """One off stage, one who is now Alice's companion, and one in the fight, whose id is returned."""
        papers = (
            {"name": "xperson"},
            {"name": "xformername"},
            {"name": "Vane", "items": [{"name": "xvillainsgear"}]},
        )
        unmet, hireling, villain = (
            self.do("enter-character", sheet=paper, person=True).body.result["character"] for paper in papers
        )
        lineup = {"creatures": [{"creature": "xbestiary"}], "people": [{"character": unmet}]}
        self.do("prepare-encounter", name="xprepared", **lineup)
        self.do("give-companion", owner="alice", character=hireling, name="Wren")
        self.do("add-person", character=villain)
        return villain

    def addresses(self):
        """Every route, for every sheet, every planted entry and every action."""
        actions = list(self.campaign.game.actions)
        for name, parameters in routes():
            options = {key: [value] for key, value in self.arguments(name, parameters).items()}
            of_a_sheet = "character_id" in parameters
            many = {"character_id": self.sheets, "name": actions}
            if not name.endswith("night"):
                many["seq"] = self.planted[-1:] if of_a_sheet else self.planted
            options |= {key: many[key] for key in many.keys() & options.keys()}
            queries = QUERIES.get(name.removeprefix("api:"), [{}])
            if name == "stream":
                queries = [*queries, *({"board": "", "sheet": id} for id in self.sheets)]
            for values, query in itertools.product(itertools.product(*options.values()), queries):
                yield name, reverse(name, kwargs=dict(zip(options, values, strict=True))), query

    def fetched(self, member):
        """All that a member gets by asking for every address and by trying every action, by its source."""
        api, browser = Api(member), self.client(member)
        passed_over = {"api:schema"}
        for name, url, query in self.addresses():
            if name in passed_over:
                continue
            reply = (api.client if name.startswith("api:") else browser).get(url, query)
            # A route that takes no GET says so before it looks at its arguments.
            if reply.status_code == 405:
                passed_over.add(name)
            yield f"{url} {query}", reply
        for name in ok(api.get("actions/"))["results"] if not member.is_gm else ():
            yield from self._tried(api, name["name"])

    def _tried(self, api, action):
        fields = self.campaign.game.actions[action].inputs.model_fields
        aimed = next((name for name in ("target", "to", "character") if name in fields), None)
        for id in self.sheets if aimed else [None]:
            given = {"character": self.ash, aimed: id, "points": 1, "expression": "1d6", "text": "Hi"}
            inputs = {name: value for name, value in given.items() if name in fields}
            yield f"preview of {action}", api.post(f"actions/{action}/preview/", inputs)
            with rolled_back():
                reply = api.act(action, **inputs)
            yield action, reply

    def found_by(self, member):
        found = {}
        for source, response in self.fetched(member):
            text = f"{response.headers} {response.getvalue().decode(errors='replace')}".lower()
            for secret in MARKERS.keys() - found.keys():
                if re.search(MARKERS[secret], text):
                    found[secret] = source
            if self.lurker in text and self.lurker not in source:
                found["a hidden monster's id"] = source
        return found


@pytest.fixture(params=sorted(GAMES))
def secrets(db, request):
    return Secrets(request.param)


def test_a_player_finds_no_marker(secrets):
    assert secrets.found_by(secrets.alice) == {}


@pytest.mark.slow
def test_a_spectator_finds_no_marker(db):
    secrets = Secrets("iridium")
    assert secrets.found_by(secrets.spectator) == {}


@pytest.mark.parametrize("system", ["iridium", pytest.param("elric", marks=pytest.mark.slow)])
def test_the_same_search_by_the_gm_finds_all_but_a_players_notes(db, system):
    secrets = Secrets(system)
    assert secrets.found_by(secrets.gm).keys() == {*MARKERS, "a hidden monster's id"} - ONLY_BOB


@pytest.mark.slow
def test_a_player_finds_their_own_secrets_and_no_others(db):
    secrets = Secrets("iridium")
    assert secrets.found_by(secrets.bob).keys() == BOBS


def test_searching_for_a_marker_does_not_tell_whether_it_is_there(secrets):
    def hits(member):
        return [len(ok(Api(member).get("log/search/", q=q))["results"]) for q in ("xgmnote", "xblindroll")]

    assert (hits(secrets.alice), hits(secrets.gm)) == ([0, 0], [1, 1])


def test_hidden_dice_and_private_awards_move_nothing_that_a_player_sees(secrets):
    """A secret can also show in what is derived from it, where no marker would."""
    sheet = f"characters/{secrets.birch}/"

    def seen(member):
        api, board = Api(member), reverse("character", args=[secrets.campaign.id, secrets.birch])
        page = element(secrets.client(member).get(board).text, "board")
        paths = (sheet, f"{sheet}sections/", "statistics/", "waiting/")
        return [page, *(ok(api.get(path)) for path in paths)]

    alice, gm = seen(secrets.alice), seen(secrets.gm)
    secrets.do("roll", by=secrets.alice, expression="9d6", visibility="blind")
    award = {"characters": [secrets.birch], "reason": "Why not", "visibility": "private"}
    secrets.do("award-alignment", **award, chaos=5, neutral=5)
    assert seen(secrets.alice) == alice
    assert all(now != before for now, before in zip(seen(secrets.gm)[:4], gm[:4], strict=True))


def test_a_blind_check_from_a_sheet_shows_by_no_side_door(cast):
    id = cast.add(name="Ash")
    seq = ok(Api(cast.alice).act("check", character=id, attribute="agility", visibility="blind"))["seq"]

    def traces(member):
        api = Api(member)
        searches = ({"outcome": "success"}, {"outcome": "failure"}, {"kind": "check"}, {"q": "agility"})
        streamed = api.get("log/stream/", after=seq - 1)
        texts = [reply.getvalue().lower() for reply in (streamed, api.get("log/csv/"))]
        return (
            sum(len(ok(api.get("log/search/", **wanted))["results"]) for wanted in searches),
            len(ok(api.get("statistics/"))["results"]),
            [bool(A_DIE.search(text)) for text in texts],
            not api.get("log/export/").getvalue().endswith(b'"body":null}\n'),
        )

    assert traces(cast.alice) == (0, 0, [False, False], False)
    assert traces(cast.gm) == (3, 2, [True, True], True)
