import random
from dataclasses import replace
from itertools import product

import pytest

from gaps.core.board import Board
from gaps.core.game import Game
from gaps.core.lessons import Trap
from gaps.core.moves import EXTRA_REDEAL, REDEAL, parse_step
from gaps.core.puzzles.puzzle import Idea
from gaps.core.rules import CLASSIC, PRESETS, TWO_WAY, GapPlacement, Rules
from gaps.core.shape import LENGTHS
from gaps.play.wording import review as words
from gaps.solver.advice import WIN_WORTH, Advice, Ending, Plan, Verdict
from gaps.solver.analysis import Summary
from gaps.solver.chances.playouts import chance_at_end, play_positions, unpacked
from gaps.solver.chances.sampler import Sampler
from gaps.solver.client import jobs
from tests.solver.positions import FOUR_KINGS, SHAPES, late_position, moves, played, position_of
from tests.solver.test_review import play_at_random

# The Jack of diamonds fills the gap that the Jack of spades needs. The 10 of diamonds first wins for certain.
NEARLY_HOME = """
    2C 3C 4C 5C 6C 7C 8C 9C TC JS -- JC QC
    2H 3H 4H 5H 6H 7H 8H 9H TH JH QH JD KH
    2D 3D 4D 5D 6D 7D 8D 9D -- KC -- QD KD
    2S 3S 4S 5S 6S 7S 8S 9S TD -- TS QS KS
"""
# The 3 of diamonds can go home, but the 4 must first move in behind it.
HOME_TOO_SOON = """
    2C 3C 5D 9S KS TC JC 8D 9D KD 3D 5C --
    2H 3H 4H 5H 6H 7H 8H 9H KH 6S 7D QD 8C
    2D -- JH JD 7C 4D QC QS TD 6D 9C TH --
    2S 3S 4S 5S 7S QH JS KC 4C -- 6C 8S TS
"""
# The Jack of hearts should move before its gap is spoilt, but the 7 of clubs does not spoil it.
PUT_OFF = """
    2C 3C 4C 5C 5D JH -- QD KD QC -- KS JC
    2D 3D 4D TH -- TC QH 9S 7C 8C 9C 6S 8H
    2S 3S 4S 5S 7S 8S KC 6C -- KH JD 6D TS
    2H 3H 4H 5H 6H 7H 9D TD QS JS 9H 7D 8D
"""


def analysed(game, effort=0.05):
    *_, analysis = jobs.analyse(jobs.PlayedGame(game.start, game.rules, game.history), effort, lambda: False)
    return analysis


def judged(position, step):
    *_, judgement = jobs.judge(position, parse_step(step), lambda: False)
    return judgement


@pytest.mark.parametrize(
    "rules", [CLASSIC, TWO_WAY, *SHAPES.values(), Rules(two_way=True, columns=5)], ids=str
)
def test_the_rules_core_agrees_with_every_playout(rules):
    starts = [Game(deal, rules).position for deal in (1, 2, 3)]
    playouts = play_positions(starts, range(4))
    for number in range(12):
        line = [unpacked(int(move)) for each, made in playouts.turns for move in made[each == number]]
        end = played(starts[number // 4], line)
        assert end.board.runs == tuple(playouts.runs[:, number])
        assert rules.two_way or not end.legal_moves


def test_every_rule_set_has_chances_that_grow_with_the_redeals_left():
    shapes = [Rules(columns=columns) for columns in LENGTHS] + [PRESETS["red-moon"]]
    for shape, two_way, gaps in product(shapes, (False, True), GapPlacement):
        if not (shape.moon and gaps is GapPlacement.RANDOM):
            rules = replace(shape, two_way=two_way, gaps=gaps)
            none, one, two, three = (chance_at_end(rules, left, (2, 0, 1, 1)) for left in range(4))
            assert 0 == none < one <= two <= three <= 1
            assert chance_at_end(rules, 0, (rules.shape.full_run,) * 4) == 1


def test_the_chance_at_a_redeal_is_the_average_over_its_shuffles():
    runs, sampler = (9, 5, 7, 2), Sampler(lambda: False)
    dealt = [replace(late_position(runs, seed), redeals_left=1) for seed in range(1, 400)]
    sampler.sample(dealt, 8)
    average = sum(sampler.results[position].mean() for position in dealt) / len(dealt)
    assert average == pytest.approx(chance_at_end(CLASSIC, 2, runs), abs=0.025)


def test_it_repeats_exactly_and_is_blind_to_the_coming_shuffle():
    numbered = play_at_random(Game(7), 1)
    typed = Game(numbered.position_at(0).board)  # the same table, with other redeals to come
    typed.play_all(map(str, numbered.history))
    assert analysed(numbered) == analysed(typed)
    for game in numbered, typed:
        game.play(REDEAL)
    one, other = analysed(numbered).luck + analysed(typed).luck
    assert (
        (one.place, one.expected)
        == (other.place, other.expected)
        == (typed.place, analysed(typed).chances[-2])
    )
    assert one.dealt != other.dealt


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(redeals=None, columns=6)], ids=str)
def test_a_game_under_any_rules_is_analysed(rules):
    game, rng = Game(11, rules), random.Random(1)
    while game.place < 25 and game.position.legal_moves:
        game.play(rng.choice(game.position.legal_moves))
    if not game.position.redeal_refusal:
        game.play(REDEAL)
    analysis = analysed(game, 0.02)
    assert len(analysis.chances) == game.place + 1 and all(0 <= chance < 1 for chance in analysis.chances)
    assert [each.cost for each in analysis.costly] == sorted(
        (each.cost for each in analysis.costly), reverse=True
    )
    for each in analysis.costly:
        assert each.move == game.history[each.place] != each.better
        played(each.position, each.explanation.better.line)
        assert words.takeaway(each) and words.cost(each)


def test_the_move_that_threw_a_win_away_is_named_with_its_reason():
    game = Game(Board.parse(NEARLY_HOME), Rules(redeals=0))
    game.play_all(["JD-d10"])
    analysis = analysed(play_at_random(game, 1))
    (costly,) = analysis.costly
    assert (costly.place, str(costly.better), costly.chance, analysis.summary) == (
        0,
        "TD-c9",
        0,
        Summary.COSTLY,
    )
    found = costly.explanation
    assert (found.trap, found.better.line[:3], str(found.blocker)) == (
        Trap.TOOK_THE_GAP,
        moves("TD-c9 TS-d9 JS-d10"),
        "JD",
    )
    assert words.harm(costly) == "Your move filled D10, which the Jack of spades needed."
    assert words.retry(costly, costly.better) == "Yes! That lifts your chance from under 1% to over 99%."
    game.play(EXTRA_REDEAL)
    assert analysed(game).luck[0].expected > 0


def test_a_card_that_went_home_too_soon_is_told_that_home_can_wait():
    judgement = judged(replace(position_of(HOME_TOO_SOON), redeals_left=1), "3D-c2")
    assert (judgement.is_costly, judgement.explanation.idea) == (True, Idea.HOME_CAN_WAIT)
    assert words.takeaway(judgement) == (
        "Home can wait. Leave the 3 of diamonds until the 4 of diamonds has moved in beside it."
    )


def test_a_good_move_that_is_only_put_off_is_not_held_against_the_player():
    game = Game(Board.parse(PUT_OFF), Rules(redeals=1))
    judgement = judged(game.position, "7C-c9")
    assert (judgement.is_costly, judgement.can_wait) == (True, True)
    game.play_all(["7C-c9", str(judgement.better)])
    assert 0 not in [each.place for each in analysed(game).costly]


def test_moves_that_come_to_the_same_cost_nothing_and_a_needless_redeal_does():
    position = replace(FOUR_KINGS, rules=PRESETS["montana"])
    assert [judged(position, str(move)).cost for move in position.legal_moves] == [0] * 4
    redeal = judged(replace(position_of(NEARLY_HOME, PRESETS["montana"]), redeals_left=1), "redeal")
    assert redeal.is_costly and words.takeaway(redeal).startswith("Play on before you redeal")


def test_good_moves_and_bad_redeals_are_called_well_played_and_unlucky():
    game, sampler = Game(10, Rules(columns=7, redeals=1)), Sampler(lambda: False)
    while game.position.legal_moves or game.position.redeals_left:
        if not (legal := game.position.legal_moves):
            game.play(REDEAL)
            continue
        sampler.sample(map(game.position.after, legal), 64)
        game.play(sampler.judge(game.position, legal[0]).better)
    analysis = analysed(game, 0.1)
    assert (analysis.summary, analysis.luck[0].change < 0) == (Summary.UNLUCKY, True)


def test_a_player_who_looks_ahead_has_a_higher_quality_than_one_who_does_not():
    def quality(deal, choose):
        game = Game(deal)
        while legal := game.position.legal_moves:
            game.play(choose(game.position, legal))
        return analysed(game, 0.02).quality

    def keeping_gaps_alive(position, legal):
        loose = [move for move in legal if move.card not in position.board.home_cards]
        return max(
            loose,
            key=lambda move: sum(map(bool, map(position.after(move).fits, position.after(move).board.gaps))),
        )

    rng = random.Random(1)
    careful = sum(quality(deal, keeping_gaps_alive) for deal in (1, 2, 3))
    assert careful > sum(quality(deal, lambda _, legal: rng.choice(legal)) for deal in (1, 2, 3)) + 30


def test_a_game_with_no_steps_has_a_chance_and_no_figure():
    analysis = analysed(Game(FOUR_KINGS.board))
    assert (analysis.chances, analysis.costly, analysis.quality) == ((1,), (), None)


def test_the_hint_keeps_the_win_and_is_better_for_a_person_than_the_line_it_was_given():
    gains, sampler = [], Sampler(lambda: False, fresh=True)
    for seed in range(1, 25):
        position = replace(late_position((6, 5, 7, 4), seed), redeals_left=1)
        *_, plan = jobs.solve(position, 1, lambda: False)
        if plan.advice.ending is Ending.WIN and len(position.legal_moves) > 1:
            known = Plan(Advice(Verdict.WINNABLE, plan.advice.line, Ending.WIN), WIN_WORTH)
            (hint,) = jobs.hint(position, 1, known, lambda: False)
            assert played(position, hint.plan.advice.line).board.is_won
            sampler.sample(map(position.after, position.legal_moves), 256)
            chances = sampler.judge(position, known.advice.step).chances
            gains.append(chances[hint.plan.advice.step] - chances[known.advice.step])
    assert min(gains) > -0.02 and max(gains) > 0.05
