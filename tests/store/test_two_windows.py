import pytest

from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.core.rules import PRESETS
from tests.core.examples import ONE_MOVE_FROM_WON
from tests.store.support import latest, lines_from, notices, saved, start_process


class Window:
    def __init__(self, store):
        self.store = store
        self.attempt = latest(store)

    def play(self, *moves):
        self.attempt.game.play_all(moves)
        self.store.save(self.attempt)
        self.store.flush()


@pytest.fixture
def windows(open_store, store):
    """Two windows that have both resumed the same game."""
    saved(store, 1, "6S-a13")
    return Window(open_store()), Window(open_store())


def histories(store):
    return sorted(" ".join(map(str, store.load(game.id).game.history)) for game in store.games(0, 9))


def test_a_game_played_two_ways_is_kept_both_ways(windows, store):
    left, right = windows
    left.play("QS-b9")
    right.play("5H-c4")
    left.play("KS-b10")
    right.play("QS-b9")
    assert histories(store) == ["6S-a13 5H-c4 QS-b9", "6S-a13 QS-b9 KS-b10"]
    for window in windows:
        assert window.store.load(window.store.row_of(window.attempt)).game.steps == window.attempt.game.steps


def test_a_window_left_idle_does_not_put_the_game_back(windows, store):
    left, right = windows
    left.attempt.rewind(0)
    left.play("QS-b9")
    right.play()
    assert histories(store) == ["QS-b9"]


def test_the_same_moves_in_both_windows_stay_one_game_with_the_help_of_both(windows, store):
    left, right = windows
    left.attempt.help.hints = 2
    left.play("QS-b9", "KS-b10")
    right.attempt.help.coach = True
    right.play("QS-b9")
    left.play()
    assert histories(store) == ["6S-a13 QS-b9 KS-b10"]
    taken = latest(store).help
    assert (taken.hints, taken.coach) == (2, True)


@pytest.mark.parametrize("order", [1, -1], ids=["win first", "loss first"])
def test_a_game_won_in_one_window_and_lost_in_the_other_counts_once_as_won(open_store, store, order):
    store.save(Attempt(Game(ONE_MOVE_FROM_WON, PRESETS["montana"])))
    store.flush()
    windows = Window(open_store()), Window(open_store())
    for window, step in zip(windows, ["KS-d12", "redeal"][::order], strict=True):
        window.play(step)
        window.attempt.conclude()
        window.play()
    numbers = store.statistics("montana")
    assert (store.count(), numbers.played, numbers.won) == (2, 1, 1)


def test_processes_that_make_the_store_at_the_same_moment_lose_nothing(open_store):
    script = """
        print("ready", flush=True)
        input()
        store, attempt = Store(), endless(int(sys.argv[1]))
        for _ in range(60):
            step(attempt)
            store.save(attempt)
        store.close()
        print(store.next_notice())
    """
    processes = [start_process(script, deal) for deal in (1, 2, 3)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        print(file=process.stdin, flush=True)
    assert [lines_from(process) for process in processes] == [["None"]] * 3
    store = open_store()
    assert [store.load(game.id).game.place for game in store.games(0, 9)] == [60] * 3
    assert notices(store) == []
