"""`gaps export` and `gaps import`."""

import os
import sys
from contextlib import closing
from pathlib import Path

import pytest

from gaps.store.progress_file import MOST_BYTES
from gaps.store.store import Store
from tests.core.examples import FIXTURES
from tests.store.support import files_in, sql

SAMPLE = FIXTURES / "progress-1.json"
TEXT = SAMPLE.read_text()


def assert_refused(outcome, cause):
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert cause in outcome.err


def test_progress_goes_from_one_computer_to_another(gaps, gaps_home, tmp_path, monkeypatch):
    assert gaps("import", SAMPLE).out.startswith("Imported 14 games")
    before = files_in(gaps_home)
    assert gaps("export", "moved").out.startswith("Exported 14 games")
    assert files_in(gaps_home) == before
    monkeypatch.setenv("GAPS_HOME", str(tmp_path / "new"))
    assert gaps("import", "moved").status == 0
    assert (
        gaps("import", "-", stdin=gaps("export", "-").out).out == "Everything in that file is here already.\n"
    )
    with closing(Store()) as store:
        assert store.count() == 14


def test_with_nothing_played_an_export_makes_no_store(gaps, gaps_home):
    assert (gaps("export", "empty").status, gaps_home.exists()) == (0, False)
    assert gaps("import", "empty").status == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a progress file"),
        ('{"games": []}', "not a progress file"),
        (TEXT[:-40], "damaged"),
        (TEXT.replace('"medal": 1', '"medal": 3'), "damaged"),
        ('{"gaps progress": 3, "all": "new"}', "newer version"),
        (TEXT.replace('"schema": 3', '"schema": 99'), "newer version"),
        ('{"gaps progress": ' + "[" * 100_000, "damaged"),
    ],
    ids=range(7),
)
def test_a_bad_file_gets_one_line_and_changes_nothing(gaps, gaps_home, text, cause):
    Path("file").write_text(text)
    assert_refused(gaps("import", "file"), cause)
    assert not gaps_home.exists()


def test_a_file_that_is_too_large_or_missing_is_refused(gaps):
    Path("huge").write_text(TEXT)
    os.truncate("huge", MOST_BYTES + 1)
    assert_refused(gaps("import", "huge"), "200 MB")
    assert_refused(gaps("import", "nowhere"), "nowhere: The file cannot be read")
    assert_refused(gaps("import", "."), "cannot be read")


def test_an_import_that_cannot_be_kept_says_so(gaps):
    Store().close()
    sql("PRAGMA user_version = 99")
    assert_refused(gaps("import", SAMPLE), "newer version")
    assert_refused(gaps("export", "file"), "newer version")
    assert not Path("file").exists()


def test_an_export_replaces_an_earlier_one_and_nothing_else(gaps, gaps_home):
    gaps("import", SAMPLE)
    Path("letter").write_text("Dear all")
    Path("blank").touch()
    names = ["letter", ".", gaps_home / "gaps.sqlite3", gaps_home / "gaps.sqlite3-wal"]
    if sys.platform != "win32":
        Path("link").symlink_to(gaps_home / "gaps.sqlite3")
        names.append("link")
    before = files_in(gaps_home)
    for name in names:
        assert_refused(gaps("export", name), "not a progress file")
    assert (Path("letter").read_text(), files_in(gaps_home)) == ("Dear all", before)
    assert_refused(gaps("export", "no/folder"), "cannot be written")
    assert [gaps("export", "blank").status for _ in range(2)] == [0, 0]


def test_export_typed_for_import_does_not_destroy_the_file(gaps):
    Path("moved").write_text(TEXT)
    assert_refused(gaps("export", "moved"), "Import it first")
    assert Path("moved").read_text() == TEXT
    gaps("import", "moved")
    sql("DELETE FROM games WHERE id = 'won'")
    assert gaps("export", "moved").out.startswith("Exported 13 games")


def test_a_progress_file_given_as_a_game_leads_to_import(gaps):
    assert_refused(gaps("show", SAMPLE), "gaps import")
