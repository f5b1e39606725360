from dataclasses import replace

import pytest

from gaps.core.blockers import Chain, End, blockers
from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.errors import GapsError
from gaps.core.game import Game
from gaps.core.rules import CLASSIC, PRESETS, TWO_WAY
from tests.core.examples import play_randomly

TABLE = Board.parse("""\
2C 4D 3C 5H --
2D 3D 4H 5S 4C
2H 3H -- 5D 5C
3S 4S 2S -- --""")
LOOPED = Board.parse("2C 3D 4C --\n2D 3C 4D --\n2H 3H 4H --\n2S 3S 4S --")


def chain(cards, end, waits_for=None):
    return Chain(tuple(map(Card.parse, cards.split())), end, waits_for and Card.parse(waits_for))


@pytest.mark.parametrize(
    ("board", "rules", "card", "expected"),
    [
        (TABLE, CLASSIC, "3C", chain("4D 4H", End.CAN_MOVE)),
        (TABLE, CLASSIC, "4H", chain("", End.CAN_MOVE)),
        (TABLE, CLASSIC, "2S", chain("3S", End.CAN_MOVE)),
        (TABLE, CLASSIC, "3D", chain("", End.HOME)),
        (TABLE, CLASSIC, "5C", chain("", End.NOWHERE, "4C")),
        (TABLE, CLASSIC, "4S", chain("", End.NOWHERE, "3S")),
        (TABLE, TWO_WAY, "4S", chain("4H", End.CAN_MOVE)),
        (LOOPED, CLASSIC, "3C", chain("3D", End.LOOP, "3C")),
        (LOOPED, CLASSIC, "4C", chain("4D", End.LOOP, "4C")),
    ],
)
def test_a_chain_and_its_end(board, rules, card, expected):
    assert blockers(Game(board, rules).position, Card.parse(card)) == expected


def test_a_card_that_is_not_on_the_table_is_named():
    with pytest.raises(GapsError, match="KS is not on this table"):
        blockers(Game(TABLE).position, Card.parse("KS"))


@pytest.mark.parametrize("two_way", [False, True])
@pytest.mark.parametrize("rules", [CLASSIC, replace(CLASSIC, columns=5), PRESETS["blue-moon"]])
def test_each_blocker_holds_a_cell_that_the_card_before_it_fits(rules, two_way):
    ends = set()
    for number in range(1, 13):
        position = play_randomly(Game(number, replace(rules, two_way=two_way)), 3 * number).position
        board = position.board
        for cell, card in board.placed():
            found = blockers(position, card)
            cards = (card, *found.cards)
            ends.add(found.end)
            assert len(set(cards)) == len(cards)
            assert (found.end is End.HOME) == board.is_home(cell)
            holders = (*found.cards, found.waits_for) if found.end is End.LOOP else found.cards
            for blocked, holder in zip(cards, holders, strict=False):
                assert blocked in position.fits(board.cell_of(holder))
            if found.end is not End.HOME:
                assert [bool(position.moves_of(c)) for c in cards] == [False] * len(found.cards) + [
                    found.end is End.CAN_MOVE
                ]
            if found.end is End.NOWHERE:
                assert found.waits_for == (cards[-1].rank - 1, cards[-1].suit)
                assert board.right_of(board.cell_of(found.waits_for)) in (None, cards[-1])
    assert ends >= {End.CAN_MOVE, End.HOME, End.NOWHERE}
