import pytest

from gaps.store.store import Store


@pytest.fixture
def open_store(gaps_home):
    """Each call is another window on the same data folder."""
    opened = []

    def open_another():
        opened.append(Store())
        return opened[-1]

    yield open_another
    for store in opened:
        store.close()


@pytest.fixture
def store(open_store):
    return open_store()
