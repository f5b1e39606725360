import random
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from gaps.store.files import FILE_NAME
from gaps.store.peek import peek_last_game
from gaps.store.store import Store
from tests.core.examples import finished
from tests.store.support import files_in, latest, lines_from, notices, saved, sql, start_process, store_path

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions and limits")
PAGE = 4096


def assert_play_goes_on(store):
    before = store.statistics("classic").won
    attempt = finished()
    store.save(attempt)
    store.settings.muted = True
    store.save_settings()
    assert latest(store).id == attempt.id
    assert store.statistics("classic").won == before + 1


def fill(games):
    with closing(Store()) as store:
        for deal in range(1, games + 1):
            saved(store, deal)
    return store_path().read_bytes()


@pytest.mark.parametrize("moves_before_the_kill", [2, 40, 150])
def test_after_a_kill_at_most_the_last_move_is_missing(open_store, gaps_home, moves_before_the_kill):
    process = start_process("""
        import gaps.store.writer
        gaps.store.writer._PATIENCE_SECONDS = 30  # a busy test machine is not a stalled disk
        store, attempt = Store(), endless(1)
        while True:
            step(attempt)
            store.save(attempt)
            os.write(1, b".")
    """)
    with process:
        moves = len(process.stdout.read(moves_before_the_kill))
        process.kill()
        moves += len(process.stdout.read())
    remains = files_in(gaps_home)
    peeked = peek_last_game(gaps_home)
    assert files_in(gaps_home) == remains
    store = open_store()
    game = store.to_continue().game
    assert game.place >= moves - 1
    assert (game.steps, notices(store)) == (peeked.steps, [])


DAMAGE = {
    "not a database": lambda data: b"Dear diary" * 500,
    "cut short": lambda data: data[: len(data) * 3 // 4],
    "a page wiped": lambda data: data[:-PAGE] + bytes(PAGE),
    "a garbled header": lambda data: data[:44] + b"\xff" * 4 + data[48:],
    "a garbled schema": lambda data: data.replace(b"CREATE TABLE games", b"CREATE \xffABLE games"),
    "a column renamed": lambda data: data.replace(b"steps TEXT", b"stops TEXT"),
    "another program's": lambda data: data[:60] + bytes(4) + data[64:],
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_store_is_set_aside_and_the_player_is_told(open_store, gaps_home, kind):
    damaged = DAMAGE[kind](fill(40))
    store_path().write_bytes(damaged)
    store = open_store()
    assert_play_goes_on(store)
    [aside] = gaps_home.glob("damaged-*.sqlite3")
    [notice] = notices(store)
    assert aside.name in notice
    assert aside.read_bytes() == damaged
    reopened = open_store()
    assert (reopened.statistics("classic").won, notices(reopened)) == (1, [])


def test_a_second_damaged_store_does_not_overwrite_the_first(gaps_home):
    gaps_home.mkdir()
    for junk in (b"first" * 99, b"second" * 99):
        store_path().write_bytes(junk)
        Store().close()
    assert {path.read_bytes()[:5] for path in gaps_home.glob("damaged-*")} == {b"first", b"secon"}


@pytest.mark.parametrize("kind", ["a page wiped", "cut short"])
def test_the_games_that_can_still_be_read_are_rescued(open_store, kind):
    store_path().write_bytes(DAMAGE[kind](fill(300)))
    store = open_store()
    assert store.count() > 50
    assert latest(store) is not None


def test_no_garbling_of_the_file_stops_play(gaps_home):
    sound, chance = fill(30), random.Random(1)
    for _ in range(40):
        garbled = bytearray(sound)
        for _ in range(chance.choice([3, 30, 300])):
            garbled[chance.randrange(len(garbled))] = chance.randrange(256)
        store_path().write_bytes(garbled)
        with closing(Store()) as store:
            for game in store.games(0, 30):
                store.load(game.id)
            assert_play_goes_on(store)
        shutil.rmtree(gaps_home)
        gaps_home.mkdir()


@pytest.mark.parametrize("spoiling", ["steps = 'KS-a1'", "place = 99", "rules = x'ff'", "seconds = 'soon'"])
def test_one_bad_row_spoils_only_its_own_game(store, spoiling):
    good, bad = saved(store, 1), saved(store, 2)
    sql(f"UPDATE games SET {spoiling} WHERE id = ?", bad.id)
    assert store.load(bad.id) is None
    assert (store.to_continue().id, store.games(0, 9)[-1].id, store.count()) == (good.id, good.id, 2)
    assert notices(store) == ["A saved game is damaged and cannot be opened."]


def test_a_store_from_a_newer_version_is_left_untouched(open_store, gaps_home):
    fill(1)
    sql("PRAGMA user_version = 99")
    before = files_in(gaps_home)
    store = open_store()
    assert_play_goes_on(store)
    store.close()
    [notice] = notices(store)
    assert "newer version" in notice
    assert files_in(gaps_home) == before


def test_a_store_upgraded_during_play_is_no_longer_written(store):
    saved(store)
    sql("PRAGMA user_version = 99")
    assert_play_goes_on(store)
    assert "newer version" in notices(store)[0]
    assert sql("SELECT count(*) FROM games") == [(1,)]


def test_a_file_in_the_folders_place_gives_one_notice(open_store, gaps_home):
    gaps_home.write_text("mine")
    store = open_store()
    assert_play_goes_on(store)
    assert notices(store) == [
        "Games are not being saved: the data folder cannot be written to. You can play on."
    ]
    assert gaps_home.read_text() == "mine"


@posix_only
def test_a_read_only_folder_gives_one_notice_and_still_shows_its_games(monkeypatch):
    # Not under pytest's folder, which an ordinary user cannot enter when root runs the tests.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        monkeypatch.setenv("GAPS_HOME", name)
        fill(2)
        (folder / FILE_NAME).chmod(0o444)
        folder.chmod(0o555)
        before = files_in(folder)
        process = start_process("""
            if os.getuid() == 0:
                os.setuid(65534)  # permissions do not bind root
            store = Store()
            store.save(step(endless(3)))
            print([game.deal for game in store.games(0, 9)], *iter(store.take_notice, None), sep="\\n")
            store.close()
        """)
        games, notice = lines_from(process)
        assert (games, files_in(folder)) == ("[3, 2, 1]", before)
        assert "cannot be written to" in notice


@posix_only
def test_a_full_disk_gives_one_notice_and_the_games_are_saved_once_there_is_room(open_store):
    fill(2)
    process = start_process("""
        from resource import RLIMIT_FSIZE, getrlimit, setrlimit
        store, attempt = Store(), endless(3)
        room = getrlimit(RLIMIT_FSIZE)
        setrlimit(RLIMIT_FSIZE, (0, room[1]))
        for _ in range(5):
            step(attempt)
            store.save(attempt)
        print(store.count(), store.to_continue().game.place)
        setrlimit(RLIMIT_FSIZE, room)
        store.close()
        print(*iter(store.take_notice, None), sep="\\n")
    """)
    played, notice = lines_from(process)
    assert played == "3 5"
    assert "the disk is full" in notice
    store = open_store()
    assert (store.count(), latest(store).game.place, notices(store)) == (3, 5, [])


def test_a_save_does_not_wait_for_a_locked_file(store):
    attempt = saved(store)
    with closing(sqlite3.connect(store_path())) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        for move in ("6S-a13", "QS-b9", "KS-b10"):
            attempt.game.play_all([move])
            store.save(attempt)
        assert other_program.execute("SELECT place FROM games").fetchall() == [(0,)]
    store.close()
    assert sql("SELECT place FROM games") == [(3,)]


@posix_only
def test_a_folder_deleted_during_play_is_made_again(store, gaps_home):
    attempt = saved(store)
    shutil.rmtree(gaps_home)
    attempt.game.play_all(["6S-a13"])
    store.save(attempt)
    store.flush()
    assert sql("SELECT steps FROM games") == [("6S-a13",)]
