from dataclasses import replace
from functools import reduce
from itertools import pairwise

import pytest

from gaps.core.blockers import FARTHEST, Chain, End, blockers
from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.errors import GapsError
from gaps.core.game import Game
from gaps.core.moves import parse_step
from gaps.core.position import Position
from gaps.core.rules import CLASSIC, PRESETS
from gaps.play.wording.reasons import blocked
from tests.core.examples import play_randomly

TABLE = Board.parse("""\
2C 4D 3C 5H --
2D 3D 4H 5S 4C
2H 3H -- 5D 5C
3S 4S 2S -- --""")
LOOPED = Board.parse("2C 3D 4C --\n2D 3C 4D --\n2H 3H 4H --\n2S 3S 4S --")


def chain(cards, end, way=""):
    return Chain(tuple(map(Card.parse, cards.split())), end, tuple(map(parse_step, way.split())))


@pytest.mark.parametrize(
    ("start", "rules", "card", "expected"),
    [
        (TABLE, CLASSIC, "3C", chain("4D 4H", End.CAN_MOVE, "4H-c3 4D-b3 3C-a2")),
        (TABLE, CLASSIC, "4H", chain("", End.CAN_MOVE, "4H-c3")),
        (TABLE, CLASSIC, "2S", chain("3S", End.CAN_MOVE, "3S-d4 2S-d1")),
        (TABLE, CLASSIC, "3D", chain("", End.HOME)),
        (TABLE, CLASSIC, "4S", chain("3S", End.CAN_MOVE, "3S-d4 4S-d5")),
        (LOOPED, CLASSIC, "3C", chain("3D", End.LOOP)),
        (LOOPED, CLASSIC, "4C", chain("4D", End.LOOP)),
        (521904, CLASSIC, "6C", chain("KD QD 5D", End.CAN_MOVE, "5D-a12 QD-d12 KD-d13 6C-c2")),
    ],
)
def test_a_chain_and_its_end(start, rules, card, expected):
    assert blockers(Game(start, rules).position, Card.parse(card)) == expected


def test_a_way_is_told_from_its_first_move():
    card = Card.parse("6C")
    assert blocked(card, blockers(Game(521904).position, card)) == (
        "In its way: King of diamonds, Queen of diamonds, 5 of diamonds."
        " Start with the 5 of diamonds: it takes 4 moves in all."
    )


def test_a_card_that_is_not_on_the_table_is_named():
    with pytest.raises(GapsError, match="KS is not on this table"):
        blockers(Game(TABLE).position, Card.parse("KS"))


@pytest.mark.parametrize("two_way", [False, True])
@pytest.mark.parametrize("rules", [CLASSIC, replace(CLASSIC, columns=5), PRESETS["blue-moon"]])
def test_a_way_can_be_played_and_each_other_chain_is_of_cards_that_wait(rules, two_way):
    ends = set()
    for number in range(1, 5):
        position = play_randomly(Game(number, replace(rules, two_way=two_way)), 9 * number).position
        for cell, card in list(position.board.placed())[::3]:
            found = blockers(position, card)
            cards = (card, *found.cards)
            ends.add(found.end)
            assert len(set(cards)) == len(cards) <= FARTHEST + 1
            assert (found.end is End.HOME) == position.board.is_home(cell)
            assert bool(position.moves_of(cards[-1])) == (found.end is End.CAN_MOVE) or found.end is End.HOME
            if found.way:
                assert reduce(Position.after, found.way, position).board[cell] != card == found.way[-1].card
                assert {move.card for move in found.way} == set(cards)
                continue
            for waiting, holder in pairwise(cards):
                is_neighbour = holder.suit == waiting.suit and abs(holder.rank - waiting.rank) == 1
                assert is_neighbour or waiting in position.fits(position.board.cell_of(holder))
    assert End.CAN_MOVE in ends and ends & {End.LOOP, End.FURTHER}
