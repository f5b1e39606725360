"""Stores as each released version wrote them."""

import shutil
from contextlib import closing
from datetime import date

import pytest

from gaps.core.attempt import Attempt, Help
from gaps.core.deals import LAST_DEAL
from gaps.core.game import Game
from gaps.core.medals import Medal
from gaps.core.reading import read_file
from gaps.core.rules import CLASSIC, TWO_WAY, Rules
from gaps.core.stars import Stars
from gaps.store import rescue, schema, transfer
from gaps.store.files import data_folder
from gaps.store.games import Showing
from gaps.store.peek import peek_last_game
from tests.core.examples import FIXTURES
from tests.store.support import continued, files_in, notices, sql, store_path, wipe

PLAYED = "store-1-played.sqlite3"
MEDALS = {
    date(2026, 12, day): medal
    for day, medal in {20: Medal.BRONZE, 21: Medal.BRONZE, 22: Medal.SILVER, 23: Medal.GOLD}.items()
}
STARS = {"1-1": ~Stars.NONE}


def install(name):
    data_folder().mkdir()
    shutil.copy(FIXTURES / name, store_path())


def snapshot(*tables):
    """Return a check that the tables' present columns hold the same. Recency need only keep its order."""
    queries = []
    for table in tables:
        names = [name for _, name, *_ in sql(f"PRAGMA table_info({table})")]
        order = "recency" if "recency" in names else "rowid"
        queries.append(
            f"SELECT {', '.join(set(names) - {'recency', 'writer'})} FROM {table} ORDER BY {order}"
        )
    before = [sql(query) for query in queries]

    def assert_unchanged():
        assert [sql(query) for query in queries] == before

    return assert_unchanged


def test_a_store_of_version_1_still_opens(open_store):
    install("store-1.sqlite3")
    store = open_store()
    [typed] = read_file(FIXTURES / "record-1-table.txt", CLASSIC)
    assert [game.id for game in store.games(0, 9)] == ["typed", "largest", "daily", "won"]
    resumed = continued(store)
    assert (resumed.game.steps, resumed.game.board) == (typed.steps, typed.position_at(25).board)
    assert (resumed.seconds, resumed.help) == (61.5, Help(undos=5, undone_redeals=1, coach=True))
    assert store.load("won").game.board.is_won
    assert store.load("largest").game.start == LAST_DEAL
    assert store.daily_attempt(date(2026, 12, 25), Rules(twos_first=True)).given_up
    numbers = store.statistics("classic")
    assert (numbers.played, numbers.unaided_wins, numbers.wins_by_round) == (2, 0, {2: 1})
    chosen = store.settings
    assert (chosen.theme, chosen.window_size, chosen.house_rules) == ("plum", (1280, 720), typed.rules)
    assert notices(store) == []


def test_every_kind_of_game_comes_through_from_version_1(open_store):
    install(PLAYED)
    assert_unchanged = snapshot("games")
    store = open_store()
    assert_unchanged()
    assert all(store.load(game.id) for game in store.games(0, 99))
    assert [store.count(showing) for showing in Showing] == [12, 2, 6, 4, 5]
    assert (list(store.tallies()), notices(store)) == ([("classic", 13), ("two-way", 13)], [])


def test_records_from_version_1_go_to_its_unaided_win(open_store):
    install(PLAYED)
    store = open_store()
    numbers, won = store.statistics("classic"), store.load("won")
    assert (numbers.played, numbers.won, numbers.unaided_wins) == (7, 4, 2)
    assert (numbers.best_seconds, numbers.fewest_moves) == (400, won.game.moves)
    assert store.deal_best(Attempt(won.game.restarted())) == (9800, 48, False)
    assert store.deal_best(Attempt(Game(won.game.start, TWO_WAY))) is None


def test_dailies_from_version_1_get_the_medals_that_they_would_get_today(open_store):
    install(PLAYED)
    store = open_store()
    assert (store.daily_medals(), store.daily_streak(date(2026, 12, 24))) == (MEDALS, 4)
    sql("DELETE FROM dailies")
    for game in store.games(0, 9, Showing.DAILY):
        store.save(store.load(game.id))
    assert store.daily_medals() == MEDALS


def test_a_deal_that_version_1_only_looked_at_stays_but_is_not_the_last_played(open_store, gaps_home):
    install(PLAYED)
    before = files_in(gaps_home)
    assert (peek_last_game(gaps_home).place, files_in(gaps_home)) == (2, before)
    store = open_store()
    assert store.games(0, 1)[0].id == "untouched"
    assert store.unfinished().id == continued(store).id == "unfinished"


def test_a_damaged_store_of_version_1_is_rescued_and_migrated(open_store):
    install(PLAYED)
    wipe("games_by_recency")
    store = open_store()
    [notice] = notices(store)
    assert (notice.kept, notice.lost, store.count(), store.settings.theme) == (12, 0, 12, "plum")
    assert (store.daily_medals(), store.statistics("classic").best_seconds) == (MEDALS, 400)


def test_a_store_of_version_2_still_opens(open_store):
    install("store-2.sqlite3")
    store = open_store()
    assert all(store.load(game.id) for game in store.games(0, 99))
    assert list(store.tallies()) == [("classic", 13), ("classic", 5), ("two-way", 13), ("red-moon", 13)]
    assert (store.count(), store.daily_medals(), store.puzzles.stars()) == (14, MEDALS, STARS)
    assert [(run.id, run.initials) for run in store.runs.top_ten()] == [("ended", "ÅBC"), ("left", "")]
    assert all(store.runs.load(run.id).run.score == run.score for run in store.runs.top_ten())
    assert (store.runs.unfinished().id, store.runs.load("paused").time) == ("paused", 30.5)
    assert (store.runs.load("practice").run.timed, store.runs.load("pasted").pasted) == (False, True)
    assert notices(store) == []


def test_version_2_keeps_its_streak_and_its_medals_under_any_rules(open_store):
    install("store-2.sqlite3")
    sql("UPDATE games SET started = 0, rules = 'montana' WHERE daily AND rules = 'classic'")
    assert_unchanged = snapshot("games", "results", "dailies", "runs")
    store = open_store()
    assert_unchanged()
    store.save(store.load("daily-lost"))
    assert (store.daily_medals(), store.daily_streak(date(2026, 12, 24))) == (MEDALS, 4)


@pytest.mark.parametrize("wiped", [None, "sqlite_autoindex_tries_1", "sqlite_autoindex_mistakes_1"])
def test_a_store_of_version_3_still_opens_and_is_rescued_whole(open_store, wiped):
    install("store-3.sqlite3")
    if wiped:
        wipe(wiped)
    store = open_store()
    assert (store.count(), store.daily_medals(), store.daily_streak(date(2026, 12, 24))) == (14, MEDALS, 3)
    assert store.load("puzzle").help.earlier_help
    assert store.runs.load("second").run.edition.number == 2
    tries = store.puzzles.tries()
    assert sorted(each.solved for each in tries) == [False, False, True]
    assert store.puzzles.find(sql("SELECT id FROM mistakes")[0][0]).line
    assert [notice.lost for notice in notices(store)] == ([0] if wiped else [])


@pytest.mark.parametrize("wiped", ["runs_by_recency", "results", "dailies"])
def test_runs_stars_medals_and_statistics_outlast_damage(open_store, wiped):
    def contents(store):
        numbers = [store.statistics(*kind)._replace(recent=[]) for kind in store.tallies()]
        return (
            store.runs.top_ten(),
            store.runs.unfinished(),
            store.puzzles.stars(),
            store.daily_medals(),
            numbers,
        )

    install("store-2.sqlite3")
    with closing(open_store()) as store:
        before = contents(store)
    shutil.rmtree(store.folder / "backups")
    wipe(wiped)
    store = open_store()
    assert contents(store) == before
    assert [(notice.kept, notice.lost) for notice in notices(store)] == [(14 + 5, 0)]


def test_runs_lost_to_damage_are_counted(open_store):
    install("store-2.sqlite3")
    wipe("runs")
    assert [(notice.kept, notice.lost) for notice in notices(open_store())] == [(14, 5)]


def test_the_notice_does_not_say_that_all_is_kept_while_results_are_missing(open_store, monkeypatch):
    monkeypatch.setattr(rescue, "MOST_REPLAYED", 3)
    install(PLAYED)
    wipe("results")
    assert [(notice.kept, notice.lost) for notice in notices(open_store())] == [(12, None)]


def test_a_later_version_migrates_the_store_and_keeps_the_games(open_store, monkeypatch):
    later = (*schema.MIGRATIONS, ("ALTER TABLE games ADD COLUMN note TEXT",))
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    monkeypatch.setattr(schema, "VERSION", len(later))
    install("store-1.sqlite3")
    store = open_store()
    assert (store.count(), notices(store)) == (4, [])
    assert sql("PRAGMA user_version") == [(schema.VERSION,)]
    assert sql("SELECT DISTINCT note FROM games") == [(None,)]


@pytest.mark.parametrize("sample", ["store-4.sqlite3", "progress-2.json"])
def test_a_store_of_version_4_and_its_progress_file_still_open(open_store, sample):
    if sample.startswith("store"):
        install(sample)
    else:
        transfer.add_to(open_store(), transfer.load(FIXTURES / sample))
    store = open_store()
    assert (store.count(), store.load("won").quality, store.runs.load("third").run.level) == (14, 0.75, 2)
    assert ([quality for _, quality in store.qualities()], notices(store)) == ([0.75], [])
