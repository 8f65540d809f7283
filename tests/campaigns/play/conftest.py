import pytest

from tests.support.page_reading import Reader


@pytest.fixture
def brin(cast):
    """Alice's Iridium Fantasy character."""
    return cast.add(
        name="Brin",
        attributes={"agility": 61},
        life={"max": 12},
        gold=20,
        skills=[{"name": "Juggling", "percent": 35}],
        alignment_points={"law": 4321},
    )


@pytest.fixture
def gm(cast):
    return Reader(cast, cast.gm)


@pytest.fixture
def alice(cast):
    return Reader(cast, cast.alice)


@pytest.fixture
def bob(cast):
    return Reader(cast, cast.bob)
