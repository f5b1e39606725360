import os

import pytest
from hypothesis import settings

from gaps import language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def gaps_home(tmp_path, monkeypatch):
    """No test touches a real player's data."""
    home = tmp_path / "gaps-home"
    monkeypatch.setenv("GAPS_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def english_again():
    yield
    language.use(["en"])
