import numpy as np
import pytest

from gaps.core.board import Board
from gaps.core.cards import SUITS, Card
from gaps.core.game import Game
from gaps.core.rules import CLASSIC, TWO_WAY
from gaps.solver.search.features import pair_features, survey
from gaps.solver.search.frame import PLAIN, Frame
from gaps.solver.search.layer import Layer, children
from gaps.solver.search.network import shipped_network
from gaps.solver.search.packed import legal_moves, pack
from tests.solver.positions import SHAPES, random_walk, winnable_game

both_rule_sets = pytest.mark.parametrize("rules", [CLASSIC, TWO_WAY], ids=lambda rules: rules.name)


def scores(tables, two_way, frame=PLAIN):
    network = shipped_network(two_way)
    return network.score(
        network.embed([pair_features(tables)]) + network.embed(survey(tables, two_way, frame).features)
    )


@pytest.mark.parametrize("rules", [CLASSIC, TWO_WAY, *SHAPES.values()], ids=["classic", "two-way", *SHAPES])
def test_scores_updated_move_by_move_equal_those_worked_out_afresh(rules):
    network, rng = shipped_network(rules.two_way), np.random.default_rng(0)
    board = Game(1001, rules).board
    layer, frame = Layer.start(pack(board), network), Frame.of(board)
    for _ in range(25):
        moves = legal_moves(layer.tables, rules.two_way, frame)
        found = children(layer, moves, layer.hashes[moves.table], network, rules.two_way, frame)
        assert found.scores == pytest.approx(scores(found.layer.tables, rules.two_way, frame), abs=1e-3)
        layer = found.layer.only(rng.permutation(len(found.scores))[:50])


@both_rule_sets
def test_the_order_of_the_rows_and_the_names_of_the_suits_make_no_difference(rules):
    position, line = winnable_game()
    boards = [other.board for other in random_walk(position, 30, 1)]
    for move in line:
        position = position.after(move)
        boards.append(position.board)

    def disguised(board):
        cells = board.cells[13:] + board.cells[:13]
        return Board(tuple(card and Card(card.rank, SUITS[SUITS.index(card.suit) - 1]) for card in cells))

    plain, other = (np.concatenate(list(map(pack, some))) for some in (boards, map(disguised, boards)))
    assert scores(plain, rules.two_way) == pytest.approx(scores(other, rules.two_way), abs=1e-3)
