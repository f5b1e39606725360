import shutil
from datetime import date
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gaps.core.attempt import Attempt, Help
from gaps.core.deals import LAST_DEAL
from gaps.core.game import Game
from gaps.core.rules import CLASSIC
from gaps.notation.reading import read_file
from gaps.store import schema
from gaps.store.store import data_folder
from tests.core.examples import ENDLESS, FIXTURES, any_game, finished, legal_steps
from tests.store.support import latest, lines_from, notices, saved, sql, start_process, store_path, whole


def test_the_data_folder_is_the_platforms_unless_gaps_home_is_set(gaps_home, monkeypatch):
    assert data_folder() == gaps_home
    monkeypatch.setenv("GAPS_HOME", "~/cards")
    assert data_folder() == Path.home() / "cards"
    monkeypatch.setenv("GAPS_HOME", "")
    assert data_folder().name == "gaps"


def test_a_new_store_is_empty(store):
    assert (store.count(), store.games(0, 10), notices(store)) == (0, [], [])
    assert store.unfinished() is store.to_continue() is store.load("nothing") is None


def test_a_folder_may_have_any_name(open_store, tmp_path, monkeypatch):
    monkeypatch.setenv("GAPS_HOME", str(tmp_path / "50% #1 é" / "games"))
    saved(open_store())
    assert open_store().count() == 1
    assert store_path().exists()


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=30)
@given(game=any_game, undone=st.integers(0, 60), flag=st.booleans())
def test_an_attempt_comes_back_whole(store, game, undone, flag):
    attempt = Attempt(game, seconds=61.25, help=Help(1, 2, 3, 4, flag, 5, 6), daily=flag, given_up=not flag)
    attempt.conclude()
    game.go_to(max(game.place - undone, 0))
    store.save(attempt)
    assert whole(store.load(attempt.id)) == whole(attempt)


def test_a_long_game_of_the_largest_deal_outlasts_the_window(open_store):
    attempt = Attempt(Game(LAST_DEAL, ENDLESS))
    while attempt.game.place < 2000:
        attempt.game.play(legal_steps(attempt.game)[0])
    first = open_store()
    first.save(attempt)
    first.close()
    second = open_store()
    assert whole(second.to_continue()) == whole(attempt)
    assert second.games(0, 1)[0].deal == LAST_DEAL


def test_what_is_saved_is_the_game_at_the_time_of_the_call(store):
    attempt = Attempt(Game(1), help=Help(hints=1))
    store.save(attempt)
    attempt.game.play_all(["6S-a13"])
    attempt.help.hints += 1
    stored = store.load(attempt.id)
    assert (stored.game.steps, stored.help.hints) == ((), 1)


def test_the_list_has_the_most_recently_played_first(store):
    first, *_ = [saved(store, deal) for deal in (1, 2, 3, 4)]
    first.game.play_all(["6S-a13"])
    first.seconds = 9.0
    store.save(first)
    assert [game.deal for game in store.games(0, 3) + store.games(3, 3)] == [1, 4, 3, 2]
    [top] = store.games(0, 1)
    assert (top.id, top.rules, top.moves, top.round, top.seconds) == (first.id, CLASSIC, 1, 1, 9.0)
    assert (store.count(), top.is_over, top.result) == (4, False, None)


def test_continue_passes_over_finished_games(store):
    unfinished, won = saved(store), finished()
    store.save(won)
    assert (latest(store).id, store.to_continue().id) == (won.id, unfinished.id)
    [top] = store.games(0, 1)
    assert (top.deal, top.home, top.is_over, top.result) == (None, 48, True, won.result)


def test_a_save_after_closing_is_still_kept(open_store):
    store = open_store()
    store.close()
    saved(store)
    assert (open_store().count(), notices(store)) == (1, [])


def test_an_exit_without_closing_keeps_the_last_move(open_store):
    lines_from(start_process("attempt = endless(1); step(attempt); Store().save(attempt)"))
    assert latest(open_store()).game.place == 1


def open_version_1(open_store):
    data_folder().mkdir()
    shutil.copy(FIXTURES / "store-1.sqlite3", store_path())
    return open_store()


def test_a_store_of_version_1_still_opens(open_store):
    store = open_version_1(open_store)
    [typed] = read_file(FIXTURES / "record-1-table.txt", CLASSIC)
    assert [game.id for game in store.games(0, 9)] == ["typed", "largest", "daily", "won"]
    resumed = store.to_continue()
    assert (resumed.game.steps, resumed.game.board) == (typed.steps, typed.position_at(25).board)
    assert (resumed.seconds, resumed.help) == (61.5, Help(undos=5, undone_redeals=1, coach=True))
    assert store.load("won").game.board.is_won
    assert store.load("largest").game.start == LAST_DEAL
    assert store.daily_attempt(date(2026, 12, 25)).given_up
    numbers = store.statistics("classic")
    assert (numbers.played, numbers.unaided_wins, numbers.wins_by_round) == (2, 0, {2: 1})
    chosen = store.settings
    assert (chosen.theme, chosen.window_size, chosen.house_rules) == ("plum", (1280, 720), typed.rules)
    assert notices(store) == []


def test_a_later_version_migrates_the_store_and_keeps_the_games(open_store, monkeypatch):
    monkeypatch.setattr(
        schema, "MIGRATIONS", (*schema.MIGRATIONS, ("ALTER TABLE games ADD COLUMN note TEXT",))
    )
    monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)
    store = open_version_1(open_store)
    assert (store.count(), notices(store)) == (4, [])
    assert sql("PRAGMA user_version") == [(schema.VERSION,)]
    assert sql("SELECT DISTINCT note FROM games") == [(None,)]
