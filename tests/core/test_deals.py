import json
import random
from datetime import date

import pytest
from hypothesis import given

from gaps.core.board import Board
from gaps.core.cards import TWO
from gaps.core.deals import LAST_DEAL, Shuffler, daily_deal, deal, dealt_cards, parse_deal, redeal
from gaps.core.errors import NotationError
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import PRESETS, GapPlacement, Rules
from gaps.core.shape import FULL
from tests.core.examples import DEAL_1, FIXTURES, any_deal, table

# Recorded from PySolFC's Montana. "redealt" is the table after a redeal with no move made.
LAYOUTS = dict(
    part.strip().split("\n", 1) for part in (FIXTURES / "pysolfc-deals.txt").read_text().split("# ")[1:]
)
# Random games played under PySolFC's own rules, each with the table and the legal moves that they lead to.
GAMES = list(map(json.loads, (FIXTURES / "pysolfc-games.jsonl").read_text().splitlines()))
WITH_RUNS = table("2C 3C 4C 9D", "2H 5S", "KD")


@pytest.mark.parametrize("heading", LAYOUTS)
def test_a_deal_number_gives_the_table_of_pysolfc(heading):
    game = Game(int(heading.split()[1]), PRESETS["montana"])
    if heading.endswith("redealt"):
        game.play(REDEAL)
    assert str(game.board) == LAYOUTS[heading]


@pytest.mark.parametrize("rules", ["montana", "station", "house-of-commons", "blue-moon", "red-moon"])
def test_a_game_goes_as_in_pysolfc(rules):
    recorded = [game for game in GAMES if game["rules"] == rules]
    assert any("redeal" in game["moves"] for game in recorded)
    for expected in recorded:
        game = Game(expected["deal"], PRESETS[rules])
        game.play_all(expected["moves"].split())
        assert str(game.board).splitlines() == expected["board"]
        assert sorted(map(str, game.position.legal_moves)) == expected["legal"]


def congruential_picks(state):
    def pick(size):
        nonlocal state
        state = (214013 * state + 2531011) % 2**31
        return (state >> 16) % size

    return pick


@pytest.mark.parametrize("number", [1, 31_999, 32_000, LAST_DEAL])
def test_each_shuffle_carries_on_from_the_last(number):
    twister = random.Random(number)
    pick = congruential_picks(number) if number < 32_000 else lambda size: int(twister.random() * size)
    shuffler = Shuffler(number)
    for size in [*range(48, 0, -1), 48]:
        expected = list(FULL.cards[:size])
        for index in range(size - 1, 0, -1):
            other = pick(index + 1)
            expected[index], expected[other] = expected[other], expected[index]
        cards, shuffler = shuffler.shuffle(FULL.cards[:size])
        assert cards == expected[::-1]


def test_twos_first_swaps_each_first_cell_with_the_next_two():
    assert str(deal(1, Rules(twos_first=True))[0]).splitlines() == [
        "2D JD 9H JC 5D 7H 7C 5H KD KC 9S 5S --",
        "2S KH 3H QC KS 9D QD JS -- -- 3C 4C 5C",
        "2C QH 4H -- 4D 7S 3S TD 4S TH 8H TS JH",
        "2H 6D 8S 8D QS 6C 3D 8C TC 6S 9C 7D 6H",
    ]


@given(any_deal)
def test_twos_first_moves_only_the_twos_and_the_first_column(number):
    plain, arranged = dealt_cards(number)[0], dealt_cards(number, Rules(twos_first=True))[0]
    assert sorted(plain) == sorted(arranged)
    for cell, (before, after) in enumerate(zip(plain, arranged, strict=True)):
        if cell % 13 == 0:
            assert after.rank == TWO
            assert before.rank != TWO or before == after
        else:
            assert before.rank == TWO or before == after


@pytest.mark.parametrize("placement", GapPlacement)
def test_a_redeal_keeps_the_home_runs_and_all_the_cards(placement):
    board, _ = redeal(WITH_RUNS, placement, Shuffler(7))
    assert board.row(0)[:3] == WITH_RUNS.row(0)[:3]
    assert board.row(1)[0] == WITH_RUNS.row(1)[0]
    assert sorted(filter(None, board.cells)) == sorted(FULL.cards)
    assert board != WITH_RUNS


def test_gaps_go_after_the_runs_or_first_where_there_is_none():
    assert redeal(WITH_RUNS, GapPlacement.AFTER_RUNS, Shuffler(7))[0].gaps == (3, 14, 26, 39)


def test_gaps_go_to_the_ends_of_the_rows():
    assert redeal(WITH_RUNS, GapPlacement.ROW_ENDS, Shuffler(7))[0].gaps == (12, 25, 38, 51)


def test_random_gaps_reach_every_cell_outside_the_runs():
    gaps = {
        gap
        for seed in range(1, 200)
        for gap in redeal(WITH_RUNS, GapPlacement.RANDOM, Shuffler(seed))[0].gaps
    }
    assert gaps == set(range(52)) - {0, 1, 2, 13}


def test_a_typed_table_has_all_its_redeals_and_a_shuffle_of_its_own():
    typed, dealt = Game(Board.parse(DEAL_1), PRESETS["montana"]), Game(1, PRESETS["montana"])
    assert typed.position.redeals_left == 2
    typed.play(REDEAL)
    dealt.play(REDEAL)
    assert typed.board != dealt.board
    # Pinned: stored games and records replay through this shuffle.
    assert str(typed.board).splitlines()[0] == "-- 4D 2C 4S 9H QD JH 7C 5D 6S 3S 9S JC"


@pytest.mark.parametrize("text", ["0", "", "-1", "1.5", "1e3", "١٢", str(LAST_DEAL + 1), "9" * 5000])
def test_what_is_not_a_deal_number_is_refused(text):
    with pytest.raises(NotationError, match="is not a deal number"):
        parse_deal(text)


def test_deal_numbers_are_read_to_twenty_digits():
    assert [parse_deal(text) for text in (" 007 ", "9" * 20)] == [7, LAST_DEAL]


def test_the_daily_deal_is_the_date():
    assert daily_deal(date(2027, 1, 5)) == 20270105
