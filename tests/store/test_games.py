from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gaps.core.attempt import Attempt, Help
from gaps.core.deals import LAST_DEAL
from gaps.core.game import Game
from gaps.core.rules import CLASSIC, PRESETS, Rules
from gaps.store.files import data_folder
from gaps.store.games import Showing
from tests.core.examples import (
    ENDLESS,
    ONE_MOVE_FROM_WON,
    any_game,
    finished,
    legal_steps,
    play_randomly,
)
from tests.store.support import (
    continued,
    latest,
    lines_from,
    notices,
    saved,
    sql,
    start_process,
    store_path,
    whole,
)


def test_the_data_folder_is_the_platforms_unless_gaps_home_is_set(gaps_home, monkeypatch):
    assert data_folder() == gaps_home
    monkeypatch.setenv("GAPS_HOME", "~/cards")
    assert data_folder() == Path.home() / "cards"
    monkeypatch.setenv("GAPS_HOME", "")
    assert data_folder().name == "gaps"


def test_a_new_store_is_empty(store):
    assert (store.count(), store.games(0, 10), notices(store)) == (0, [], [])
    assert store.unfinished() is store.load("nothing") is None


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
    assert whole(continued(second)) == whole(attempt)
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
    assert (latest(store).id, continued(store).id) == (won.id, unfinished.id)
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


def test_a_deal_is_kept_once_it_has_been_more_than_looked_at(store):
    attempt = Attempt(Game(1), seconds=30.0, help=Help(coach=True))
    store.save(attempt)
    assert store.count() == 0
    attempt.game.play_all(["6S-a13"])
    attempt.rewind(0)
    store.save(attempt)
    assert store.unfinished().id == attempt.id


def test_a_typed_table_is_kept_at_once_but_does_not_take_over_continue(store):
    played = saved(store, 1, "6S-a13")
    store.save(Attempt(Game(ONE_MOVE_FROM_WON)))
    assert (store.count(), store.unfinished().id, continued(store).id) == (2, played.id, played.id)


def test_the_title_learns_of_the_unfinished_game_without_replaying_it(store):
    saved(store, 1, "6S-a13")
    sql("UPDATE games SET steps = 'not moves'")
    assert (store.unfinished().moves, notices(store)) == (1, [])


def test_the_list_can_be_filtered(store):
    unfinished, won, lost = saved(store), finished(), finished(20261225, daily=True)
    store.save(won)
    store.save(lost)
    expected = {
        Showing.ALL: [lost, won, unfinished],
        Showing.UNFINISHED: [unfinished],
        Showing.WON: [won],
        Showing.LOST: [lost],
        Showing.DAILY: [lost],
    }
    for showing, attempts in expected.items():
        assert [game.id for game in store.games(0, 9, showing)] == [attempt.id for attempt in attempts]
        assert store.count(showing) == len(attempts)


def test_a_deleted_game_is_gone_until_it_is_saved_again(store):
    older, newer = saved(store, 1), saved(store, 2)
    store.delete(newer.id)
    assert (store.load(newer.id), store.unfinished().id, store.count()) == (None, older.id, 1)
    store.save(newer)
    assert whole(continued(store)) == whole(newer)


@pytest.mark.parametrize(("rules", "cards"), [(Rules(columns=5), 16), (PRESETS["blue-moon"], 48)])
def test_a_table_of_any_shape_is_kept(store, rules, cards):
    dealt = play_randomly(Game(7, rules), 5)
    for game in (dealt, Game(dealt.board)):
        attempt = Attempt(game)
        store.save(attempt)
        assert (whole(store.load(attempt.id)), store.games(0, 1)[0].cards) == (whole(attempt), cards)
