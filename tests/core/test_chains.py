from hypothesis import given
from hypothesis import strategies as st

from gaps.core.board import Board
from gaps.core.chains import chain_of
from gaps.core.game import Game
from gaps.core.rules import CLASSIC, PRESETS, TWO_WAY, Rules

RULES = st.sampled_from([CLASSIC, TWO_WAY, PRESETS["red-moon"], Rules(columns=5), Rules(True, columns=4)])


@st.composite
def positions(draw):
    position = Game(draw(st.integers(1, 10**6)), draw(RULES)).position
    for choice in draw(st.lists(st.integers(0, 7), max_size=15)):
        if moves := position.legal_moves:
            position = position.after(moves[choice % len(moves)])
    return position


@given(positions())
def test_a_chain_can_be_played_and_dies_where_it_says(start):
    for gap in start.board.gaps:
        chain, position = chain_of(start, gap), start
        for move, left in zip(chain.moves, chain.cells, strict=True):
            assert move.cell == gap and move.card not in position.board.home_cards
            gap, position = position.board.cell_of(move.card), position.after(move)
            assert gap == left
        assert chain.dies == (not position.fits(gap) and not position.board.is_won)


@given(positions())
def test_a_card_waits_for_just_the_gaps_that_would_take_it(position):
    for card in position.board.shape.cards:
        places = {place.cell for place in position.waits_for(card)}
        assert places & set(position.board.gaps) == {move.cell for move in position.moves_of(card)}


def test_of_several_twos_the_chain_follows_the_one_that_lasts():
    board = Board.parse("-- 4C 2C 4D\n3S 2S 3H 2H\n4H 2D -- 3C\n4S -- 3D --")
    chain = chain_of(Game(board).position, 0)
    assert len(chain.moves) > 1 and str(chain.moves[0].card) in ("2S", "2H")
