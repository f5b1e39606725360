import random
import re
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from gaps.store.faults import Cause, FileProblem
from gaps.store.files import FILE_NAME, open_for_writing
from gaps.store.peek import peek_last_game
from gaps.store.store import Store
from tests.core.examples import finished
from tests.store.support import (
    PAGE,
    continued,
    files_in,
    latest,
    lines_from,
    notices,
    saved,
    saved_run,
    sql,
    start_process,
    store_path,
    wipe,
)

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions and limits")
TABLE_LEAF = 13  # the first byte of a page that holds rows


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
    shutil.rmtree(store.folder / "backups")
    return store_path().read_bytes()


@pytest.mark.parametrize("moves_before_the_kill", [2, 40, 150])
def test_after_a_kill_at_most_the_last_move_is_missing(open_store, gaps_home, moves_before_the_kill):
    process = start_process("""
        import gaps.store.database
        gaps.store.database._PATIENCE_SECONDS = 30  # a busy test machine is not a stalled disk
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
    game = continued(store).game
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
    assert notice.file_name == aside.name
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


@pytest.mark.parametrize("rowids_a_game", [1, 150])
def test_every_game_between_bad_pages_is_rescued_and_the_rest_are_counted(open_store, rowids_a_game):
    fill(1)
    copies = "WITH RECURSIVE copy(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copy WHERE n < 1500)"
    kept = [name for _, name, *_ in sql("PRAGMA table_info(games)")][4:]
    sql(
        f"{copies} INSERT INTO games (rowid, id, family, writer, recency, {', '.join(kept)})"
        f" SELECT n * ?, printf('<%04d>', n), n, n, n, {', '.join(kept)} FROM games, copy",
        rowids_a_game,
    )
    data = store_path().read_bytes()
    pages = [data[start : start + PAGE] for start in range(0, len(data), PAGE)]
    leaves = [n for n, page in enumerate(pages) if page[0] == TABLE_LEAF and re.search(rb"<\d{4}>", page)]
    lost = set()
    for n in (*leaves[3:7], leaves[8], leaves[-3], leaves[-1]):
        lost.update(re.findall(r"<\d{4}>", pages[n].decode("latin-1")))
        pages[n] = bytes(PAGE)
    store_path().write_bytes(b"".join(pages))
    store = open_store()
    [notice] = notices(store)
    assert (notice.kept, notice.lost, store.count()) == (1500 - len(lost), len(lost), 1500 - len(lost))
    assert lost and lost.isdisjoint(game.id for game in store.games(0, 1500))


@pytest.mark.skipif(sys.platform != "linux", reason="asks /proc which files are open")
@pytest.mark.parametrize("found", ["on opening", "in a list", "in a load", "in a save"])
def test_a_damaged_store_is_closed_before_it_is_renamed_as_windows_requires(open_store, monkeypatch, found):
    def rename_unless_open(path, target):
        for descriptor in Path("/proc/self/fd").iterdir():
            if descriptor.resolve() == path.resolve():
                raise PermissionError(path)
        path.replace(target)

    fill(3)
    monkeypatch.setattr(Path, "rename", rename_unless_open)
    if found == "on opening":
        wipe("sqlite_autoindex_results_1")
    store = open_store()
    if found != "on opening":
        wipe("sqlite_autoindex_results_1")
    {"in a load": store.unfinished, "in a save": lambda: store.save(finished())}.get(
        found, lambda: store.games(0, 9)
    )()
    assert [notice.kept for notice in notices(store)] == [3]


def test_checkpoints_reach_the_disk_itself_on_macos(gaps_home):
    with closing(open_for_writing(gaps_home / FILE_NAME)) as db:
        assert db.execute("PRAGMA checkpoint_fullfsync").fetchone() == (1,)


def test_no_garbling_of_the_file_stops_play(gaps_home):
    with closing(Store()) as store:
        for ended in (True, True, False):
            saved_run(store, ended=ended)
    sound, chance = fill(30), random.Random(1)
    for _ in range(20):
        garbled = bytearray(sound)
        for _ in range(chance.choice([3, 30, 300])):
            garbled[chance.randrange(len(garbled))] = chance.randrange(256)
        store_path().write_bytes(garbled)
        with closing(Store()) as store:
            for game in store.games(0, 30):
                store.load(game.id)
            assert_play_goes_on(store)
            store.daily_medals(), store.puzzles.stars(), list(store.tallies())
            for run in filter(None, [*store.runs.top_ten(), store.runs.unfinished()]):
                store.runs.load(run.id), store.runs.daily_scores()
        shutil.rmtree(gaps_home)
        gaps_home.mkdir()


@pytest.mark.parametrize("spoiling", ["steps = 'KS-a1'", "place = 99", "rules = x'ff'", "seconds = 'soon'"])
def test_one_bad_row_spoils_only_its_own_game(store, spoiling):
    good, bad = saved(store, 1), saved(store, 2)
    sql(f"UPDATE games SET {spoiling} WHERE id = ?", bad.id)
    assert store.load(bad.id) is None
    assert (store.load(good.id).id, store.games(0, 9)[-1].id, store.count()) == (good.id, good.id, 2)
    assert notices(store) == [FileProblem.GAME_DAMAGED]


def test_a_store_from_a_newer_version_is_left_untouched(open_store, gaps_home):
    fill(1)
    sql("PRAGMA user_version = 99")
    before = files_in(gaps_home)
    store = open_store()
    assert_play_goes_on(store)
    store.close()
    [notice] = notices(store)
    assert notice is Cause.NEWER_VERSION
    assert files_in(gaps_home) == before


def test_a_store_upgraded_during_play_is_no_longer_written(store):
    saved(store)
    sql("PRAGMA user_version = 99")
    assert_play_goes_on(store)
    assert notices(store)[0] is Cause.NEWER_VERSION
    assert sql("SELECT count(*) FROM games") == [(1,)]


def test_a_file_in_the_folders_place_gives_one_notice(open_store, gaps_home):
    gaps_home.write_text("mine")
    store = open_store()
    assert_play_goes_on(store)
    assert notices(store) == [Cause.NOT_WRITABLE]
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
            print([game.deal for game in store.games(0, 9)], *iter(store.next_notice, None), sep="\\n")
            store.close()
        """)
        games, notice = lines_from(process)
        assert (games, files_in(folder)) == ("[3, 2, 1]", before)
        assert "NOT_WRITABLE" in notice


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
        print(store.count(), store.load(attempt.id).game.place)
        setrlimit(RLIMIT_FSIZE, room)
        store.close()
        print(*iter(store.next_notice, None), sep="\\n")
    """)
    played, notice = lines_from(process)
    assert played == "3 5"
    assert "DISK_F" in notice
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
