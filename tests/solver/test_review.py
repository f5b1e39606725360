import random
from dataclasses import replace

import pytest

from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import Rules
from gaps.solver.advice import Advice, Ending, Plan, Verdict
from gaps.solver.client.hints import Hints
from gaps.solver.client.requests import Reply
from gaps.solver.client.review import Review, review
from gaps.solver.client.worker import BlockingWorker
from tests.solver.positions import FOUR_KINGS, SHUTTLE, late_position, played, reachable, winnable_game

AMPLE = 60


class Clueless(BlockingWorker):
    """Finds nothing out, as when time runs short."""

    def send(self, request):
        nothing = Plan(Advice(Verdict.UNKNOWN, (), Ending.STOP), -1)
        self._replies = iter([Reply(request.number, nothing), Reply(request.number, None)] if request else [])


def hints_from(worker=BlockingWorker):
    return Hints(start_worker=lambda: worker(float("inf")))


def settled(found):
    for _ in range(1000):
        found.update()
        if found.is_settled and not found.is_judging:
            return found
    raise AssertionError("it never settles")


def play_at_random(game, seed):
    rng = random.Random(seed)
    while game.position.legal_moves:
        game.play(rng.choice(game.position.legal_moves))
    return game


def small_games():
    """Late rounds played at random, with what brute force says of each position."""
    for seed in range(1, 25):
        start = late_position((10, 9, 9, 8), seed, Rules(redeals=0))
        if reachable(start, 400):
            game = play_at_random(Game(start.board, start.rules), seed)
            onward = [reachable(game.position_at(place)) for place in range(game.place + 1)]
            yield game, [max(position.board.home for position in positions) for positions in onward]


@pytest.fixture(scope="module")
def games():
    return list(small_games())


@pytest.fixture
def blunder(games):
    """A game, and the last place at which it could be won."""
    game, most_home = next(pair for pair in games if pair[1][2] == 48 > pair[1][-2])
    copy = game.restarted()
    copy.play_all(map(str, game.history))
    return copy, most_home.count(48) - 1


def test_it_agrees_with_brute_force(games):
    kinds = set()
    for game, most_home in games:
        found = review(game, AMPLE)
        (report,) = found.rounds
        verdicts = [Verdict.WINNABLE if most == 48 else Verdict.UNWINNABLE for most in most_home]
        assert [found.verdict_at(place) for place in range(game.place + 1)] == verdicts
        assert (report.home, report.could_home, found.is_settled) == (game.board.home, most_home[0], True)
        assert (report.won, report.lost_at_deal) == (most_home[-1] == 48, most_home[0] < 48)
        assert bool(report.mistake) == (most_home[0] == 48 > most_home[-1])
        if mistake := report.mistake:
            assert (mistake.place, mistake.proved) == (most_home.count(48) - 1, True)
            assert mistake.move == game.history[mistake.place]
            assert played(game.position_at(mistake.place), mistake.line).board.is_won
        kinds.add((report.won, report.lost_at_deal))
    assert len(kinds) == 3


def test_unknown_is_not_lost_and_names_no_mistake():
    game = play_at_random(Game(3), 3)
    found = settled(Review(game, hints_from(Clueless)))
    (report,) = found.rounds
    assert (report.mistake, report.lost_at_deal, report.first_lost) == (None, False, game.place)
    assert found.verdict_at(game.place - 1) is Verdict.UNKNOWN


def test_a_move_is_blamed_without_proof_only_once_the_round_is_known_to_be_lost():
    start, line = winnable_game()
    game, hints = Game(start.board), hints_from(Clueless)
    hints.note_win(game.position, line)
    found = Review(game, hints)
    for move in line[:10]:
        game.play(move)
    play_at_random(game, 1)
    game.undo()
    assert settled(found).rounds[0].mistake is None
    game.redo()
    mistake = settled(found).rounds[0].mistake
    assert (mistake.place >= 10, mistake.proved) == (True, False)
    assert played(game.position_at(mistake.place), mistake.line).board.is_won


def test_a_redeal_from_a_winnable_position_is_the_mistake_of_its_own_round():
    game = Game(FOUR_KINGS.board, Rules(redeal_any_time=True))
    assert review(game, AMPLE).rounds[0].mistake is None
    game.play(REDEAL)
    first, second = review(game, AMPLE).rounds
    assert (first.mistake.place, first.mistake.move, len(first.mistake.line)) == (0, REDEAL, 4)
    assert (second.number, second.first, second.mistake) == (2, 1, None)


def test_it_follows_a_live_game_and_the_hint_knows_what_it_knows(blunder):
    game, last_winnable = blunder
    hints = hints_from()
    found = settled(Review(game, hints))
    for place, verdict in (last_winnable + 1, Verdict.UNWINNABLE), (0, Verdict.WINNABLE):
        game.go_to(place)
        found.follow()
        assert found.verdict_at(place) is hints.verdict(game.position) is verdict
    assert found.rounds[0].mistake is None
    for move in hints.advice_at(game.position).line:
        game.play(move)
    found.follow()
    assert found.rounds[0].won


def test_each_try_is_judged(blunder):
    game, last_winnable = blunder
    found, position = Review(game, hints_from()), game.position_at(last_winnable)
    for after in map(position.after, position.legal_moves):
        found.judge(after)
        can_win = any(other.board.is_won for other in reachable(after))
        assert settled(found).judge(after) is (Verdict.WINNABLE if can_win else Verdict.UNWINNABLE)


def test_a_try_that_cannot_be_judged_stays_unknown():
    game = Game(3)
    found, after = Review(game, hints_from(Clueless)), game.position.after(game.position.legal_moves[0])
    assert (found.judge(after), found.is_judging) == (Verdict.UNKNOWN, True)
    assert (settled(found).judge(after), found.is_judging) == (Verdict.UNKNOWN, False)


def test_the_round_in_focus_is_examined_first(games):
    game = next(Game(game.start) for game, most_home in games if most_home[0] < 48)
    play_at_random(game, 1).play(REDEAL)
    play_at_random(game, 1).undo()
    found = Review(game, hints_from())
    found.focus(game.place)
    before = found.rounds
    found.update()
    found.update()
    assert [old == new for old, new in zip(before, found.rounds, strict=True)] == [True, False]


def test_a_very_long_game_needs_only_a_few_positions_examined():
    game = Game(SHUTTLE.board, replace(SHUTTLE.rules, redeals=0))
    for _ in range(3000):
        game.play(game.position.legal_moves[0])
    found = Review(game, hints_from(Clueless))
    for _ in range(30):
        found.update()
    assert (found.is_settled, found.rounds[0].lost_at_deal) == (True, True)
