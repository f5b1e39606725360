import random
from dataclasses import replace

import pytest

from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import Rules
from gaps.solver.advice import Verdict
from gaps.solver.client.hints import Hints
from gaps.solver.client.review import Review
from gaps.solver.client.worker import BlockingWorker
from tests.solver.positions import FOUR_KINGS, SHUTTLE, late_position, played, reachable, winnable_game


def hints_from(deadline=float("inf")):
    return Hints(start_worker=lambda: BlockingWorker(deadline))


def proved(game, hints=None):
    hints = hints or hints_from()
    found = Review(game, hints, 60)
    found.prove()
    hints.poll()
    assert found.is_proved
    return found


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


def test_it_agrees_with_brute_force(games):
    kinds = set()
    for game, most_home in games:
        found = proved(game)
        (report,) = found.rounds
        verdicts = [Verdict.WINNABLE if most == 48 else Verdict.UNWINNABLE for most in most_home]
        assert [found.verdict_at(place) for place in range(game.place + 1)] == verdicts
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
    found = proved(game, hints_from(deadline=0))
    (report,) = found.rounds
    assert (report.mistake, report.lost_at_deal, report.first_lost) == (None, False, game.place)
    assert found.verdict_at(game.place - 1) is Verdict.UNKNOWN


def test_a_win_that_the_hints_know_is_carried_along_the_moves_played():
    start, line = winnable_game()
    game, hints = Game(start.board), hints_from(deadline=0)
    hints.note_win(game.position, line)
    for move in line[:10]:
        game.play(move)
    found = proved(play_at_random(game, 1), hints)
    assert found.verdict_at(10) is Verdict.WINNABLE
    assert found.rounds[0].mistake is None  # what follows was never searched


def test_a_redeal_from_a_winnable_position_is_the_mistake_of_its_own_round():
    game = Game(FOUR_KINGS.board, Rules(redeal_any_time=True))
    assert proved(game).rounds[0].mistake is None
    game.play(REDEAL)
    first, second = proved(game).rounds
    assert (first.mistake.place, first.mistake.move, len(first.mistake.line)) == (0, REDEAL, 4)
    assert (second.number, second.first, second.mistake) == (2, 1, None)


def test_a_very_long_game_needs_only_a_few_positions_examined():
    game = Game(SHUTTLE.board, replace(SHUTTLE.rules, redeals=0))
    for _ in range(3000):
        game.play(game.position.legal_moves[0])
    assert proved(game).rounds[0].lost_at_deal
