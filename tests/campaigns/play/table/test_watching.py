"""Whatever is read from a watched scene, and however, is noticed when it changes."""

from dataclasses import replace

import pytest

from campaigns.play.scenes import scene_for
from campaigns.play.table.watching import Answers, Watcher
from rules.core.table import Encounter


def reads_of(scene, read):
    watcher = Watcher(Answers(scene), {}, {})
    assert read(watcher.scene()) == read(scene)
    return watcher.reads


@pytest.fixture
def scene(cast, brin):
    cast.add(cast.bob, name="Other")
    return scene_for(cast.alice)


def hurt(scene, index):
    sheet = list(scene.sheets.values())[index]
    return scene.with_sheets([sheet.but(life=sheet.life - 1)])


def fighting(scene):
    return replace(scene, table=scene.table.but(encounter=Encounter(round=5)))


@pytest.mark.parametrize(
    "read",
    [
        lambda scene: scene.table.encounter,
        lambda scene: scene.table.clock,
        lambda scene: scene.table.tree(),
        lambda scene: scene.table.but(places={}).encounter,
        lambda scene: dict(scene.table)["encounter"],
        lambda scene: replace(scene, dice=None).table.encounter,
        lambda scene: scene.as_known().table.encounter,
    ],
)
def test_the_table(scene, read):
    reads = reads_of(scene, read)
    assert Answers(scene).agree_with(reads)
    assert not Answers(fighting(scene)).agree_with(reads)


@pytest.mark.parametrize(
    "read",
    [
        lambda scene: [sheet.life for sheet in scene.party()],
        lambda scene: [sheet.life for _, sheet in scene.sheets.items()],
        lambda scene: list(scene.with_sheets([]).sheets.values()),
    ],
)
def test_every_sheet(scene, read):
    assert not Answers(hurt(scene, 1)).agree_with(reads_of(scene, read))


def test_what_was_not_read_may_change(scene, brin):
    reads = reads_of(scene, lambda scene: (scene.sheets[brin].life, scene.table.house))
    assert Answers(fighting(hurt(scene, 1))).agree_with(reads)
    assert not Answers(hurt(scene, 0)).agree_with(reads)


def test_another_reader_agrees_only_if_they_get_the_same_answers(cast, scene, brin):
    def as_for(member):
        return Answers(replace(scene, actor=member.actor))

    reads = reads_of(as_for(cast.bob).scene, lambda scene: scene.controls(scene.sheets[brin]))
    assert as_for(cast.spectator).agree_with(reads)
    assert not as_for(cast.alice).agree_with(reads)
    assert not as_for(cast.gm).agree_with(reads)


def test_a_result_is_reused_until_what_it_read_changes(scene, brin):
    worked = []

    def work(scene, sheet):
        worked.append(sheet.life)
        yield scene.table.clock

    results, clocks = {}, []
    for now in (scene, hurt(scene, 1), hurt(scene, 0), fighting(scene)):
        watcher = Watcher(Answers(now), results, {})
        clocks += watcher.scene().reuse(work, now.sheets[brin])
        results = watcher.kept
    assert worked == [12, 11, 12]
    assert [clock - clocks[0] for clock in clocks] == [0, 0, 0, 4]
