import random
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from gaps.core.game import Game
from gaps.core.rules import TWO_WAY
from gaps.solver.advice import Advice, Ending, Plan, Verdict
from gaps.solver.client.notebook import Notebook
from tests.solver.positions import FOUR_KINGS, HARD, late_position, played, random_walk, winnable_game


def win(line):
    return Plan(Advice(Verdict.WINNABLE, tuple(line), Ending.WIN), 2.0)


def wandering_plan(position, length, seed, verdict=Verdict.UNKNOWN):
    walk = random_walk(position, length, seed)
    line = [next(move for move in a.legal_moves if a.after(move) == b) for a, b in pairwise(walk)]
    worth = random.Random(str(walk[-1].board)).random()
    return Plan(Advice(verdict, tuple(line), Ending.REDEAL), worth)


def test_every_position_along_a_line_is_known():
    position, line = winnable_game()
    notebook = Notebook()
    notebook.record(position, win(line))
    for place in range(len(line) + 1):
        assert notebook.advice(played(position, line[:place])) == win(line[place:]).advice


def test_a_harmless_reordering_keeps_the_win():
    first, second, third, fourth = FOUR_KINGS.legal_moves
    notebook = Notebook()
    notebook.record(FOUR_KINGS, win([first, second, third, fourth]))
    notebook.visit(FOUR_KINGS.after(third), coming_from=FOUR_KINGS)
    assert notebook.advice(FOUR_KINGS.after(third)) == win([first, second, fourth]).advice


def test_whatever_is_carried_across_a_stray_move_still_wins():
    position, line = winnable_game()
    notebook, carried, dropped = Notebook(), 0, 0
    notebook.record(position, win(line))
    for move in line[:40]:
        for stray in map(position.after, set(position.legal_moves) - {move}):
            notebook.visit(stray, coming_from=position)
            if advice := notebook.advice(stray):
                assert played(stray, advice.line).board.is_won
            carried, dropped = carried + bool(advice), dropped + (not advice)
        position = position.after(move)
    assert carried and dropped


def test_a_win_found_one_move_on_counts_for_the_position_before():
    first, *rest = FOUR_KINGS.legal_moves
    notebook = Notebook()
    notebook.record(FOUR_KINGS.after(first), win(rest))
    notebook.visit(FOUR_KINGS, coming_from=FOUR_KINGS.after(first))
    assert notebook.advice(FOUR_KINGS) == win([first, *rest]).advice


def test_a_proved_loss_carries_forwards_but_not_back():
    before, lost, after = random_walk(HARD, 2, 1)
    notebook = Notebook()
    notebook.record(lost, wandering_plan(lost, 0, 1, Verdict.UNWINNABLE))
    notebook.visit(before, coming_from=lost)
    notebook.visit(after, coming_from=lost)
    assert (notebook.verdict(before), notebook.verdict(after)) == (Verdict.UNKNOWN, Verdict.UNWINNABLE)
    assert not notebook.is_settled(after)


@settings(max_examples=10)
@given(st.integers(1, 10**6))
def test_advice_never_circles_however_plans_overlap(seed):
    start = late_position((9, 9, 8, 8), seed, TWO_WAY)
    notebook, roots = Notebook(), random_walk(start, 12, seed)
    for number, root in enumerate(roots):
        notebook.record(root, wandering_plan(root, 15, seed + number))
        notebook.visit(root, coming_from=roots[number - 1])
    for position in roots:
        met = set()
        while line := notebook.advice(position).line:
            assert position not in met
            met.add(position)
            position = position.after(line[0])


def test_old_lines_are_forgotten_but_not_the_way_back():
    position, line = winnable_game()
    notebook = Notebook(capacity=150)
    notebook.visit(position, coming_from=None)
    notebook.record(position, win(line))
    for deal in range(1, 9):
        other = Game(deal, TWO_WAY).position
        notebook.record(other, wandering_plan(other, 60, deal))
    following = position.after(line[0])
    assert (notebook.verdict(position), notebook.advice(following)) == (Verdict.WINNABLE, None)
    notebook.visit(following, coming_from=position)
    assert notebook.advice(following) == win(line[1:]).advice
