"""Backups, restoring them, and what comes back after damage."""

import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from gaps.core.errors import GapsError
from gaps.store import files, rescue, transfer
from gaps.store.backups import Occasion, backups_in
from gaps.store.faults import Cause, FileProblem, ProgressError
from gaps.store.files import DRAFT, FILE_NAME, lasting_folder, log_of
from gaps.store.peek import peek_last_game
from gaps.store.rows import read_progress
from gaps.store.schema import check
from gaps.store.store import Store
from tests.clocks import SetClock
from tests.core.examples import FIXTURES
from tests.store.support import PAGE, files_in, notices, saved, sql, start_process, store_path

SAMPLE = FIXTURES / "progress-1.json"


def evening(*deals, clock=None):
    """Open the window, play, and close it."""
    with closing(Store(clock=clock)) as store:
        store.start_backup()
        store._backing_up.join()
        for deal in deals:
            saved(store, deal)


def deals_in(store):
    return sorted(game.deal for game in store.games(0, 99))


def made(folder, occasion):
    return [backup.rows for backup in backups_in(folder) if backup.occasion is occasion]


def test_backups_are_made_on_opening_at_most_daily_and_on_closing_and_they_roll(gaps_home):
    clock = SetClock()
    evening(clock=clock)
    assert not backups_in(gaps_home)
    for deal in (1, 2, 3):
        evening(deal, clock=clock)
    evening(clock=clock)
    assert (made(gaps_home, Occasion.OPENING), made(gaps_home, Occasion.CLOSING)) == ([1], [3, 2])
    for days in (365, -365):  # a clock that was fast does not put the next one off
        clock.advance(days=days)
        evening(days + 400, clock=clock)
    assert made(gaps_home, Occasion.OPENING) == [4, 3]
    evening(*range(10, 70), clock=clock)
    evening(clock=clock)
    assert made(gaps_home, Occasion.OPENING) == [65, 4]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_older_store_is_backed_up_as_it_was_before_it_is_upgraded(open_store, gaps_home, version):
    gaps_home.mkdir()
    shutil.copy(FIXTURES / f"store-{version}.sqlite3", store_path())
    store = open_store()
    [backup], upgraded = backups_in(gaps_home), store.read(read_progress)
    with closing(sqlite3.connect(backup.path)) as db:
        assert (backup.occasion, db.execute("PRAGMA user_version").fetchone()) == (
            Occasion.UPGRADE,
            (version,),
        )
    transfer.start_afresh(store)
    transfer.restore(store, backup.read())
    assert store.read(read_progress) | {"settings": []} == upgraded | {"settings": []}


DAMAGE = {
    "sixteen bad bytes": (lambda data: b"x" * 16 + data[16:], [1, 2, 3]),
    "no header": (lambda data: b"\xff" * 100 + data[100:], [1, 2, 3]),
    "a garbled version": (lambda data: data[:60] + b"\x7f" + data[61:], [1, 2, 3]),
    "no first page": (lambda data: bytes(PAGE) + data[PAGE:], [1, 2]),
    "cut within its last page": (lambda data: data[:-512], [1, 2, 3]),
    "cut to a byte": (lambda data: data[:1], [1, 2]),
    "cut to nothing": (lambda data: b"", [1, 2]),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_after_damage_the_backup_comes_back_with_whatever_can_be_read(open_store, gaps_home, kind):
    evening(1, 2)
    evening(3)
    backups_in(gaps_home)[0].path.write_text("damaged too")
    damage, expected = DAMAGE[kind]
    store_path().write_bytes(damage(store_path().read_bytes()))
    with pytest.raises(GapsError, match="open the game"):
        peek_last_game(gaps_home)
    store = open_store()
    [notice] = notices(store)
    assert (deals_in(store), notice.kept, bool(notice.backup_time)) == (expected, len(expected), True)
    assert not list(gaps_home.glob(f"{DRAFT}*"))


def test_a_header_that_forbids_writing_is_mended_at_the_first_save(open_store):
    evening(1)
    data = store_path().read_bytes()
    store_path().write_bytes(data[:18] + b"\xff" + data[19:])
    evening(2)
    assert deals_in(open_store()) == [1, 2]


def test_a_store_that_is_gone_comes_back(open_store):
    evening(1)
    store_path().unlink()
    assert deals_in(open_store()) == [1]


def test_the_log_of_a_first_evening_is_rescued_when_the_store_is_cut_to_nothing(store, tmp_path):
    saved(store, 1)
    (tmp_path / FILE_NAME).touch()
    shutil.copy(log_of(store_path()), tmp_path)
    with pytest.raises(GapsError, match="open the game"):
        peek_last_game(tmp_path)
    with closing(Store(tmp_path)) as rescued:
        assert (deals_in(rescued), notices(rescued)[0].kept) == ([1], 1)


def test_a_rescue_that_was_stopped_is_taken_up_again(open_store, gaps_home):
    gaps_home.mkdir()
    store_path().write_bytes(b"x" * 16 + (FIXTURES / "store-3.sqlite3").read_bytes()[16:])
    rescue.set_aside(store_path(), 1.8e9)
    assert (open_store().count(), notices(open_store())) == (14, [])


def test_a_stopped_rescue_brings_back_what_no_backup_has(open_store, gaps_home):
    evening(1)
    evening(2)
    backups_in(gaps_home)[0].path.unlink()
    rescue.set_aside(store_path(), time.time() + 1)
    assert deals_in(open_store()) == [1, 2]


@pytest.mark.parametrize("garble", [b"\0\0\0", b"\xff\xfe\x80", b"\x01\x02\x03"])
def test_damage_within_a_row_is_found_and_mended_and_is_never_backed_up(open_store, gaps_home, garble):
    with closing(Store()) as store:
        whole = saved(store, 1, "6S-a13", "QS-b9")
    store_path().write_bytes(store_path().read_bytes().replace(b"a13 QS", b"a13" + garble))
    before = files_in(gaps_home / "backups")
    with closing(Store()) as store:
        saved(store, 2)
    assert files_in(gaps_home / "backups") == before
    store = open_store()
    store.start_backup()
    store._backing_up.join()
    assert (deals_in(store), notices(store)[0].kept) == ([1, 2], 2)
    assert store.load(whole.id).game.history == whole.game.history


@pytest.mark.parametrize("name", ["store-1", "store-1-played", "store-2", "store-3"])
def test_no_row_of_a_released_store_is_taken_for_damage(gaps_home, name):
    gaps_home.mkdir()
    shutil.copy(FIXTURES / f"{name}.sqlite3", store_path())
    evening()
    assert made(gaps_home, Occasion.OPENING) and not list(gaps_home.glob("damaged-*"))


def test_damage_does_not_bring_back_an_import_that_was_undone(open_store, gaps_home):
    with closing(Store()) as store:
        transfer.add_to(store, transfer.load(SAMPLE))
        transfer.restore(store, backups_in(gaps_home)[0].read())
    store_path().write_bytes(b"")
    assert deals_in(open_store()) == []


def test_damage_does_not_undo_a_fresh_start_whose_backup_stays(open_store, gaps_home):
    evening(1, 2)
    with closing(Store()) as store:
        transfer.start_afresh(store)
    for _ in range(3):
        evening()
        store_path().write_bytes(b"")
    assert (deals_in(open_store()), made(gaps_home, Occasion.AFRESH)) == ([], [2])


def test_a_damaged_or_emptied_store_pushes_out_no_good_backup(open_store, gaps_home):
    clock = SetClock()
    evening(1, 2, 3, clock=clock)
    sql("DELETE FROM games")
    for deal in (7, 8, 9, 10):
        clock.advance(days=2)
        evening(deal, clock=clock)
        sql("DELETE FROM games")
    assert 3 in made(gaps_home, Occasion.CLOSING)
    before, store = files_in(gaps_home / "backups"), open_store()
    saved(store)
    with store_path().open("r+b") as file:
        file.truncate(3 * PAGE)
    store.close()
    assert files_in(gaps_home / "backups") == before


def test_restoring_undoes_an_import_and_can_itself_be_undone(store):
    saved(store, 77)
    store.settings.full_screen = True
    store.save_settings()
    before = store.read(read_progress)
    for _ in range(3):
        transfer.add_to(store, transfer.load(SAMPLE))
    imported = store.read(read_progress)
    assert store.settings.theme == "plum"
    transfer.restore(store, backups_in(store.folder)[0].read())
    assert (store.read(read_progress), store.settings.theme, store.settings.full_screen) == (
        before,
        "teal",
        True,
    )
    transfer.restore(store, backups_in(store.folder)[0].read())
    assert store.read(read_progress) == imported


def test_a_damaged_backup_is_refused_and_so_is_an_import_with_no_backup(store):
    saved(store)
    (store.folder / "backups").write_text("in the way")
    with pytest.raises(ProgressError, match=FileProblem.NO_BACKUP.name):
        transfer.add_to(store, transfer.load(SAMPLE))
    (store.folder / "backups").unlink()
    assert store.count() == 1
    transfer.add_to(store, transfer.load(SAMPLE))
    [backup] = backups_in(store.folder)
    backup.path.write_bytes(b"")
    with pytest.raises(ProgressError, match=FileProblem.BACKUP_DAMAGED.name):
        transfer.restore(store, backup.read())
    assert (store.count(), notices(store)) == (15, [])


def test_nothing_acts_on_the_stand_in_for_a_locked_store(open_store, gaps_home, monkeypatch):
    evening(1, 2)
    connect = sqlite3.connect
    monkeypatch.setattr(
        files.sqlite3, "connect", lambda *where, **how: connect(*where, **how | {"timeout": 0})
    )
    with closing(connect(store_path())) as other_program:
        other_program.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        store = open_store()
        for action in (
            lambda it: transfer.export(it, gaps_home),
            transfer.start_afresh,
            lambda to: transfer.add_to(to, {}),
        ):
            with pytest.raises(ProgressError, match=Cause.LOCKED.name):
                action(store)
        assert not list(gaps_home.glob("*.json"))
        saved(store, 3)
    assert len(transfer.load(transfer.export(store, gaps_home))["games"]) == 3


ACTIONS = {
    "backup": "back_up(store.folder, Occasion.CLOSING, 1.8e9)",
    "import": "transfer.add_to(store, progress)",
    "restore": "transfer.restore(store, backups_in(store.folder)[-1].read())",
}


@pytest.mark.parametrize("action", ACTIONS)
@pytest.mark.parametrize("killed_at", ["fsync", "unlink"])
def test_a_kill_in_the_middle_loses_nothing(open_store, gaps_home, action, killed_at):
    """The first comes with a backup written but not in place, and the second just after it is."""
    evening(1)
    evening(2)
    script = f"""
        from pathlib import Path
        from gaps.store import transfer
        from gaps.store.backups import Occasion, back_up, backups_in
        store, progress = Store(), transfer.load(Path(sys.argv[1]))
        os.{killed_at} = lambda *_: print("there", flush=True) or input()
        {ACTIONS[action]}
    """
    with start_process(script, SAMPLE) as process:
        assert process.stdout.readline() == "there\n"
        process.kill()
    store = open_store()
    assert (deals_in(store), notices(store)) == ([1, 2], [])
    for backup in backups_in(gaps_home):
        with closing(sqlite3.connect(backup.path)) as db:
            check(db)
    saved(store, 3)
    store.close()
    assert not list(gaps_home.glob(f"backups/{DRAFT}*"))


def test_the_microsoft_stores_python_keeps_the_data_where_it_outlasts_that_python(gaps_home, tmp_path):
    packaged = (
        r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_3.12.2800.0_x64__qbz5n2kfra8p0"
    )
    evening(1, 2)
    assert lasting_folder(gaps_home, tmp_path, r"C:\Python312") == gaps_home
    lasting = lasting_folder(gaps_home, tmp_path, packaged)
    assert (lasting, files_in(lasting)) == (tmp_path / "Saved Games" / "gaps", files_in(gaps_home))
    with closing(Store(lasting)) as store:
        saved(store, 3)
    assert lasting_folder(gaps_home, tmp_path, packaged) == lasting
    (gaps_home / FILE_NAME).unlink()  # as uninstalling does
    with closing(Store(lasting_folder(gaps_home, tmp_path, r"C:\Python312"))) as store:
        assert deals_in(store) == [1, 2, 3]
