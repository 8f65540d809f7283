"""A table with no site behind it, for testing rules."""

import itertools
from dataclasses import replace
from hashlib import sha256

import pytest

from rules.core.play import find_action, play, read_inputs
from rules.core.scene import Actor, Scene
from rules.core.sheet import Stage
from rules.core.table import Visibility
from rules.dice.mixed import MixedDice
from rules.dice.source import CommittedDice, TypedDice
from rules.errors import Refusal

GM = Actor("gm", "Morgan", gm=True)
ALICE = Actor("alice", "Alice", gm=False)
BOB = Actor("bob", "Bob", gm=False)


def worn(*names):
    return [{"name": name, "equipped": True} for name in names]


class RiggedDice(TypedDice):
    """Chosen faces that count as drawn, so that a player can roll them."""

    entered = False


class Playing:
    def __init__(self, game, seed=0, **house):
        self.game = game
        self.sheets = {}
        table = game.table_type()
        self.table = table.but(house=type(table.house)(**house))
        self.creatures = {}
        self.log = []
        self._key = seed.to_bytes(32)
        self._ids = itertools.count(1)
        self._keys = itertools.count(1)

    def __getitem__(self, id):
        return self.sheets[id]

    def new_id(self):
        return f"00000000-0000-4000-8000-{next(self._ids):012}"

    def new_key(self):
        return sha256(self._key + next(self._keys).to_bytes(8)).digest()

    def players(self):
        return {actor.id: actor.name for actor in (GM, ALICE, BOB)}

    def members(self):
        return {actor.id: actor for actor in (GM, ALICE, BOB)}

    def portrait(self, id):
        return ""

    def bestiary(self):
        return self.creatures

    def scene(self, actor=GM):
        return Scene(self.game, self.sheets, self.table, actor, RiggedDice([]), self)

    def add(self, owner=ALICE, **paper):
        """Put a character straight into play, and return its id."""
        blank = self.game.sheet_type(id=self.new_id(), stage=Stage.ACTIVE, owner=owner.id)
        sheet = self.game.from_paper(blank, self.game.paper_type(**paper), self.table).settled()
        self.sheets = {**self.sheets, sheet.id: sheet}
        return sheet.id

    def do(self, action, /, by=GM, faces=None, typed=False, visibility=None, **inputs):
        """Play an action and return its entries. With `faces`, it must draw exactly those."""
        dice = CommittedDice(self._key, str(len(self.log)))
        if typed and not by.gm:
            dice = MixedDice(faces, dice)
        elif faces is not None:
            dice = (TypedDice if typed else RiggedDice)(faces)
        self.dice = dice
        scene = replace(self.scene(by), dice=dice)
        declared = find_action(scene, action)
        asked = visibility and Visibility(visibility)
        played = play(scene, declared, read_inputs(scene, declared, inputs), asked)
        sheets = scene.with_sheets(played.sheets).sheets
        self.sheets = {id: sheet for id, sheet in sheets.items() if sheet.stage != Stage.GONE}
        self.table = played.table or self.table
        self.log += played.drafts
        return played.drafts

    def refuses(self, words, action, /, **inputs):
        """The action must be refused with these words, before any die is drawn."""
        with pytest.raises(Refusal, match=words):
            self.do(action, **inputs)
        assert self.dice.drawn == []

    def press(self, button, by=GM, **options):
        assert not button.closed
        return self.do(button.action, by=by, **button.inputs, **options)

    def form(self, action, /, by=GM, **known):
        return self.game.actions[action].form(self.scene(by).as_known(), known)

    def preview(self, action, /, by=GM, **inputs):
        scene = self.scene(by).as_known()
        declared = find_action(scene, action)
        return declared.preview(scene, read_inputs(scene, declared, inputs))

    def waiting(self, words="", by=GM):
        """The items that wait, and hold these words."""
        return [item for item in self.game.waiting(self.scene(by)) if words in item.text]
