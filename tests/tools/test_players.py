"""The simulated players must play the core's game."""

import random
import shutil
from dataclasses import replace

import pytest

from gaps.core.arcade.perks import PERKS
from gaps.core.arcade.steps import Choice, Use
from gaps.core.game import Game
from gaps.core.moves import Move
from gaps.core.rules import PRESETS, TWO_WAY, GapPlacement, Rules
from tests.core.arcade.support import holding
from tools.bench.arcade_players import play_table
from tools.training.compiling import COMPILER
from tools.training.players import CASUAL, PLAYERS, deal_wins, play_game, play_round, wins

pytestmark = pytest.mark.skipif(not shutil.which(COMPILER), reason="the players need a C compiler")


def worth(position):
    live = sum(bool(position.fits(gap)) for gap in position.board.gaps)
    return 1000 if position.board.is_won else position.board.home + 2 * live


def choices(position):
    return [
        move for move in position.legal_moves if not position.board.is_home(position.board.cell_of(move.card))
    ]


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("rules", [*PRESETS.values(), replace(TWO_WAY, columns=5)])
def test_a_player_plays_legally_to_the_end(player, rules):
    game = Game(7, rules)
    play_game(game, player, random.Random(0))
    assert game.moves
    assert game.board.is_won or game.position.redeals_left == 0


@pytest.mark.parametrize("rules", [Rules(), Rules(columns=6), PRESETS["blue-moon"]])
def test_the_casual_player_takes_the_best_looking_move_until_it_has_none(rules):
    for deal in range(1, 6):
        position = Game(deal, rules).position
        for move in play_round(position, CASUAL, random.Random(deal)):
            assert worth(position.after(move)) == max(worth(position.after(m)) for m in choices(position))
            position = position.after(move)
        assert not choices(position)


def test_looking_further_wins_more():
    position = Game(1, Rules(columns=10)).position
    masher, casual, planner = (wins(position, player, 1500, random.Random(0)) for player in PLAYERS)
    assert 0 < masher < casual < planner


@pytest.mark.parametrize("gaps", GapPlacement)
@pytest.mark.parametrize("twos_first", [False, True])
def test_the_deals_and_redeals_in_c_are_the_cores(gaps, twos_first):
    rules, rng = Rules(columns=6, redeals=1, gaps=gaps, twos_first=twos_first), random.Random(0)
    deals = range(100_000, 100_150)
    counts = dict(zip(deals, deal_wins(deals, rules, CASUAL, 1000, rng), strict=True))
    certain = {deal: bool(count) for deal, count in counts.items() if count in (0, 1000)}
    assert set(certain.values()) == {False, True}
    for deal, is_won in certain.items():
        game = Game(deal, rules)
        play_game(game, CASUAL, rng)
        assert game.board.is_won == is_won


@pytest.mark.parametrize("perk", [id for id, perk in PERKS.items() if perk.power] + ["two-way"])
def test_in_a_run_a_player_uses_what_it_holds_and_the_rules_allow_it(perk):
    run = holding(perk, number=4)
    while not run.is_over:
        if run.offer:
            run.take(run.time, Choice(None))
        play_table(run, CASUAL._replace(pace=0))
    if PERKS[perk].power:
        assert any(isinstance(step, Use) for _, step in run.steps)
    else:
        games = [run.game, *(tally.game for tally in run.tallies)]
        assert any(
            isinstance(step, Move) and step.card not in game.position_at(place).board.fits(step.cell, False)
            for game in games
            for place, step in enumerate(game.history)
        )
