import pytest

from tests.support.table import Table


@pytest.fixture
def table(shared_server):
    with Table(shared_server) as table:
        yield table
