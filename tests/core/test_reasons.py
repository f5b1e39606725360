import random
from collections import Counter
from dataclasses import replace
from itertools import accumulate

import pytest

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.game import Game
from gaps.core.moves import parse_step, row_and_column
from gaps.core.position import Position
from gaps.core.puzzles.catalogue import chapters
from gaps.core.reasons import Aim, Reason, reason_for
from gaps.core.rules import CLASSIC, PRESETS
from tests.core.examples import ONE_MOVE_FROM_WON

TABLE = Board.parse("""\
2C 4D 3C 5H --
2D 3D 4H 5S 4C
2H 3H -- 5D 5C
3S 4S 2S -- --""")
KINGS = Board.parse("""\
2C 3C 5H -- 4D
2D 3D 5S 4H --
2H 3H 5C 4C --
2S 3S 5D 4S --""")


def reason(board, line):
    return reason_for(Game(board).position, [parse_step(text) for text in line.split()])


@pytest.mark.parametrize(
    ("board", "line", "kind", "goal", "moves"),
    [
        (ONE_MOVE_FROM_WON, "KS-d12", Aim.WIN, "KS-d12", 1),
        (TABLE, "4H-c3 4D-b3", Aim.HOME, "4H-c3", 1),
        (TABLE, "3S-d4 2S-d1", Aim.FREE_HEAD, "3S-d1", 1),
        (KINGS, "5C-c5 4H-c3", Aim.FREE_CELL, "3H-c3", 1),
        (KINGS, "5H-b5 4C-a3", Aim.FREE_CELL, "3C-a3", 1),
    ],
)
def test_a_reason(board, line, kind, goal, moves):
    assert reason(board, line) == Reason(kind, *parse_step(goal), moves)


def test_a_card_that_would_go_home_anyway_is_not_the_reason():
    board = Board.parse("2C 3C -- 5D 4C\n2D 3D 4D 5C --\n2H 3H 4H 5H --\n2S 5S 4S -- 3S")
    assert reason(board, "5S-d4 4C-a3 3S-d2") == Reason(Aim.FREE_CELL, *parse_step("2S-d2"), 1)
    board = Board.parse("2C 3C -- 5D 4C\n2D 3D 4D 5C --\n2H 3H 4H 5H --\n2S 4S -- 3S 5S")
    assert reason(board, "5S-d3 4C-a3").kind is Aim.NONE


@pytest.mark.parametrize("line", ["", "redeal 4H-c3", "4D-b3"])
def test_nothing_is_said_of_a_line_with_no_first_move(line):
    assert reason(TABLE, line) == Reason(Aim.NONE)


def chain_of_gaps(positions, line):
    """The moves that use a cell which the chain has emptied, or lean on a card which it has placed."""
    touched, chain = set(), []
    for count, (position, move) in enumerate(zip(positions, line, strict=False), 1):
        board = position.board
        beside = {board.left_of(move.cell), board.right_of(move.cell)} - {None}
        leans_on = {c for c in beside if c.suit == move.card.suit and abs(c.rank - move.card.rank) == 1}
        if count == 1 or touched & {move.cell, *leans_on}:
            touched |= {board.cell_of(move.card), move.card}
            chain.append(count)
    return chain


def check(position, line):
    found = reason_for(position, line)
    if found.kind is Aim.NONE:
        return found.kind
    card, cell = found.card, found.cell
    positions = list(accumulate(line[: found.moves], Position.after, initial=position))
    now, just_before, then = position.board, positions[-2].board, positions[-1].board
    row, column = row_and_column(cell)
    assert found.moves in chain_of_gaps(positions, line[: found.moves])
    if found.kind in (Aim.FREE_CELL, Aim.FREE_HEAD):
        assert now[cell] and just_before[cell] and not then[cell]
    elif found.kind is not Aim.REVIVE_GAP:
        assert line[found.moves - 1] == (card, cell)
    match found.kind:
        case Aim.WIN:
            assert then.is_won and found.moves == 1
        case Aim.HOME:
            assert card in then.home_cards - now.home_cards and card in _end(position, line).home_cards
            assert then.row(row)[0] == now.row(row)[0] and then.runs[row] > now.runs[row]
        case Aim.START_ROW:
            assert card.rank == 2 and column == now.shape.first_column and now[cell] != card
        case Aim.FREE_CELL:
            assert now.left_of(cell) == card and not now.is_home(cell)
            assert now.is_home(now.cell_of(card)) and then.is_home(then.cell_of(card))
            assert Card(card.rank + 1, card.suit) in positions[-1].fits(cell)
        case Aim.FREE_HEAD:
            assert column == 0 and now[cell] == card
        case Aim.REVIVE_GAP:
            assert cell in now.gaps and not position.fits(cell) and (card, cell) in positions[-1].legal_moves
        case Aim.PARK_KING:
            assert card.rank == now.shape.top and column == now.shape.columns - 1
        case Aim.LET_MOVE:
            assert not position.moves_of(card) and card not in [move.card for move in line[: found.moves - 1]]
    return found.kind


def _end(position, line):
    return list(accumulate(line, Board.moved, initial=position.board))[-1]


def check_all_along(position, line):
    kinds = Counter()
    for played, move in enumerate(line):
        kinds[check(position, line[played:])] += 1
        position = position.after(move)
    return kinds


def test_every_move_of_a_puzzles_solution_has_a_true_reason():
    puzzles = [puzzle for chapter in chapters() for puzzle in chapter.puzzles[1::3]]
    kinds = sum((check_all_along(puzzle.game().position, puzzle.line) for puzzle in puzzles), Counter())
    assert kinds[Aim.NONE] < kinds.total() / 50


@pytest.mark.parametrize("two_way", [False, True])
@pytest.mark.parametrize("rules", [CLASSIC, replace(CLASSIC, columns=5), PRESETS["red-moon"]])
def test_reasons_are_true_of_aimless_lines_too(rules, two_way):
    kinds, chance = Counter(), random.Random(1)
    for number in range(1, 16):
        game = Game(number, replace(rules, two_way=two_way))
        while game.position.legal_moves and game.place < 30:
            game.play(chance.choice(game.position.legal_moves))
        kinds += check_all_along(game.position_at(0), game.history)
    assert set(kinds) >= {Aim.START_ROW, Aim.FREE_CELL, Aim.REVIVE_GAP, Aim.LET_MOVE}


@pytest.mark.parametrize("two_way", [False, True])
def test_reasons_are_true_where_twos_change_rows(two_way):
    """On the shortest tables one suit often takes over another's row."""
    chance = random.Random(2)
    for number in range(1, 61):
        game = Game(number, replace(CLASSIC, columns=4, two_way=two_way))
        while game.position.legal_moves and game.place < 20:
            game.play(chance.choice(game.position.legal_moves))
        assert check_all_along(game.position_at(0), game.history).total() == game.place
