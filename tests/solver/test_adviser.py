from collections import Counter
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from gaps.core.game import Game
from gaps.core.position import Status
from gaps.core.rules import CLASSIC, TWO_WAY, GapPlacement, Rules
from gaps.solver.advice import Advice, Ending, Verdict
from gaps.solver.search import autoplay as autoplay_module
from gaps.solver.search import packed
from gaps.solver.search.adviser import advise, plans, solve
from gaps.solver.search.autoplay import autoplay
from gaps.solver.search.beam import search
from gaps.solver.search.goal import Goal
from tests.solver.positions import (
    FOUR_KINGS,
    HARD,
    SHAPES,
    late_position,
    played,
    position_of,
    random_walk,
    reachable,
    winnable_game,
)

AMPLE = 60  # seconds; these searches settle long before


def small_positions(rules, count):
    """Late positions, each with all that it leads to. Two-way can undo a row, so it must be later still."""
    lone_rows = [(12, 12, 12, 7), (12, 12, 12, 8), (12, 12, 12, 6)]
    shapes = lone_rows if rules.two_way else [*lone_rows[2:], (12, 12, 8, 8), (12, 9, 8, 7), (10, 9, 9, 8)]
    for seed in range(1, count + 1):
        position = late_position(shapes[seed % len(shapes)], seed, rules)
        if everything := reachable(position, 200 if rules.two_way else 600):
            yield position, everything


@pytest.mark.parametrize("rules", [CLASSIC, TWO_WAY], ids=lambda rules: rules.name)
def test_verdicts_agree_with_brute_force(rules):
    verdicts = Counter()
    for position, everything in small_positions(rules, 60 if rules.two_way else 30):
        advice = solve(position, AMPLE)
        can_win = any(other.board.is_won for other in everything)
        assert advice.verdict is (Verdict.WINNABLE if can_win else Verdict.UNWINNABLE)
        assert played(position, advice.line).board.is_won == can_win == (advice.ending is Ending.WIN)
        verdicts[can_win] += 1
    assert min(verdicts[True], verdicts[False]) >= 3


def test_a_proof_visits_every_position_even_if_all_hashes_clash(monkeypatch):
    monkeypatch.setattr(packed, "_KEYS", np.zeros_like(packed._KEYS))
    for position, everything in small_positions(CLASSIC, 12):
        finding = search(position, lambda *_: 1000, exact=True)
        if any(other.board.is_won for other in everything):
            assert solve(position, AMPLE).verdict is Verdict.WINNABLE
        else:
            assert (finding.is_complete, finding.positions) == (True, len(everything) - 1)


@pytest.mark.parametrize(
    "rules", [Rules(columns=4), Rules(columns=6), Rules(columns=5, two_way=True), SHAPES["red-moon"]]
)
def test_on_other_shapes_a_proof_visits_exactly_what_brute_force_does(rules):
    lost = 0
    for deal in range(1, 16):
        position = random_walk(
            Game(deal, rules).position, 60 if rules.two_way else 2 * rules.columns - 6, deal
        )[-1]
        if everything := reachable(position, 150):
            finding, can_win = (
                search(position, lambda *_: 1000, exact=True),
                any(p.board.is_won for p in everything),
            )
            assert played(position, finding.line).board.is_won == can_win
            assert can_win or (finding.is_complete, finding.positions) == (True, len(everything) - 1)
            lost += not can_win and len(everything) > 1
    assert lost


@pytest.mark.parametrize(
    "rules", [*SHAPES.values(), *(Rules(True, 3, True, gaps, True, 6) for gaps in GapPlacement)]
)
def test_games_of_every_shape_are_won(rules):
    def is_won(deal):
        game = Game(deal, rules)
        autoplay(game, 0)
        return game.board.is_won

    assert any(map(is_won, range(1, 20)))


def test_empty_rows_make_a_good_redeal_only_where_they_take_any_two():
    def worths(rules, *lengths):
        runs = np.array([[length + 13 - rules.columns for length in lengths]] * 4, dtype=np.uint8)
        return Goal(Game(1, rules).position).worth(runs, live_gaps=np.zeros(len(lengths), dtype=np.uint8))

    empty, begun = worths(Rules(columns=9), 0, 1)
    assert empty > begun + 0.1
    empty, begun = worths(SHAPES["blue-moon"], 0, 1)
    assert empty == begun


def test_a_search_that_left_something_out_proves_nothing():
    assert not search(HARD, lambda *_: 3, exact=True).is_complete
    assert not search(HARD, lambda *_: 3).is_complete
    assert solve(HARD, 0).verdict is Verdict.UNKNOWN


def test_a_lost_last_round_ends_with_the_most_cards_home_and_then_offers_nothing():
    lost = 0
    for position, everything in small_positions(Rules(redeals=0), 18):
        most = max(other.board.home for other in everything)
        end = played(position, advise(position, AMPLE).line)
        assert end.board.home == most
        assert advise(end, AMPLE).step is None
        lost += not end.board.is_won
    assert lost


def test_a_redeal_with_the_loose_cards_spread_out_beats_one_with_more_cards_home():
    runs = np.array([(12, 12, 12, 3), (9, 9, 9, 9)], dtype=np.uint8).T
    one_row, spread = Goal(HARD).worth(runs, live_gaps=np.zeros(2, dtype=np.uint8))
    assert 0 < one_row < spread < 1


@pytest.mark.parametrize(
    ("two_way", "any_time", "gaps"), list(product([False, True], [False, True], GapPlacement))
)
def test_house_rules_get_legal_lines_and_redeals(two_way, any_time, gaps):
    rules = Rules(two_way=two_way, redeals=None, redeal_any_time=any_time, gaps=gaps)
    for position, everything in small_positions(rules, 6):
        advice = advise(position, AMPLE)
        end = played(position, advice.line)
        if advice.ending is Ending.REDEAL:
            assert end.redeal_refusal is None
        elif advice.ending is Ending.STOP:
            assert all(other.redeal_refusal for other in everything)
        else:
            assert end.board.is_won


def test_where_no_dead_end_can_be_reached_it_redeals_once_the_moves_go_round():
    rules = Rules(two_way=True)
    endless = [
        position
        for position, everything in small_positions(rules, 40)
        if all(other.status is Status.PLAYING for other in everything)
    ]
    assert {position.goes_round for position in endless} == {True, False}
    for position in endless:
        advice = advise(position, AMPLE)
        end = played(position, advice.line)
        assert (advice.ending, end.goes_round) == (Ending.REDEAL, True)
        assert advise(end, AMPLE) == Advice(Verdict.UNWINNABLE, (), Ending.REDEAL)
        assert advise(replace(end, redeals_left=0), AMPLE) == Advice(Verdict.UNWINNABLE, (), Ending.STOP)


def test_finished_rounds():
    won = played(FOUR_KINGS, FOUR_KINGS.legal_moves)
    assert advise(won, AMPLE) == Advice(Verdict.WINNABLE, (), Ending.WIN)
    stuck = position_of(str(won.board).replace("QC KC --", "KC -- QC"))
    assert advise(stuck, AMPLE) == Advice(Verdict.UNWINNABLE, (), Ending.REDEAL)
    assert advise(replace(stuck, redeals_left=0), AMPLE) == Advice(Verdict.UNWINNABLE, (), Ending.STOP)


def test_a_whole_deal_is_won():
    position, _ = winnable_game()
    assert played(position, advise(position, AMPLE).line).board.is_won


def test_with_no_time_at_all_the_line_still_reaches_a_redeal():
    advice = advise(HARD, 0)
    assert advice.ending is Ending.REDEAL
    assert played(HARD, advice.line).status is Status.STUCK


def test_each_plan_is_better_than_the_last():
    worths = [plan.worth for plan in plans(replace(HARD, redeals_left=0), 0.4)]
    assert worths == sorted(set(worths))


@pytest.mark.parametrize("rules", [CLASSIC, TWO_WAY], ids=lambda rules: rules.name)
def test_autoplay_goes_on_until_it_wins_or_has_no_redeal(rules):
    for deal in 1002, 1003:
        game = Game(deal, rules)
        autoplay(game, 0)
        assert game.board.is_won or game.position.redeals_left == 0


def test_autoplay_gives_up_unlimited_redeals_at_the_cap(monkeypatch):
    monkeypatch.setattr(autoplay_module, "ROUND_CAP", 2)
    game = Game(late_position((12, 12, 12, 1), 1).board, Rules(redeals=None))
    autoplay(game, AMPLE)
    assert (game.round, game.board.is_won) == (2, False)
