from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.core.par import par
from gaps.core.rules import CLASSIC, PRESETS, TWO_WAY
from gaps.play.wording.daily import against_par
from tests.ui.tables import winning_game


def test_a_par_never_changes_since_players_compare_against_it():
    assert [par(deal, rules) for deal in (20261229, 20270101) for rules in (CLASSIC, TWO_WAY)] == [
        2200,
        4000,
        2800,
        5000,
    ]


def test_a_daily_result_is_told_against_par_and_no_other_is():
    game, line = winning_game()
    assert against_par(Attempt(Game(20261229, TWO_WAY), daily=True)) == "3,900 points short of par"
    for move in line:
        game.play(move)
    assert against_par(Attempt(game, daily=True)) == f"You beat par by {9800 - par(941235, CLASSIC):,} points"
    assert against_par(Attempt(game)) == ""
    assert against_par(Attempt(Game(20261229, PRESETS["montana"]), daily=True)) == ""
