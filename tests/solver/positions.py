"""Positions for the solver's tests, and a brute force that knows only the rules core."""

import random
from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from gaps.core.board import Board
from gaps.core.cards import SUITS, TWO, Card
from gaps.core.deals import Shuffler, redeal
from gaps.core.game import Game
from gaps.core.moves import Move, parse_step
from gaps.core.position import Position
from gaps.core.rules import CLASSIC, PRESETS, Rules
from gaps.core.shape import FULL
from gaps.solver.client.winnable import demonstration

SHAPES = {f"{columns} columns": Rules(columns=columns) for columns in (4, 5, 9, 12)}
SHAPES |= {name: PRESETS[name] for name in ("blue-moon", "red-moon")}


def late_position(runs: Iterable[int], seed: int, rules: Rules = CLASSIC) -> Position:
    """The position after a redeal that kept these home runs."""
    rows = [[Card(TWO + n, suit) for n in range(run)] for run, suit in zip(runs, SUITS, strict=True)]
    loose = [card for card in FULL.cards if not any(card in row for row in rows)]
    cells = [
        cell
        for row in rows
        for cell in [*row, None, *(loose.pop() for _ in range(FULL.columns - 1 - len(row)))]
    ]
    board, _ = redeal(Board(tuple(cells)), rules.gaps, Shuffler(seed))
    return Position(board, rules, rules.redeals)


def random_walk(position: Position, moves: int, seed: int) -> list[Position]:
    rng, walk = random.Random(seed), [position]
    while len(walk) <= moves and walk[-1].legal_moves:
        walk.append(walk[-1].after(rng.choice(walk[-1].legal_moves)))
    return walk


def played(position: Position, line: Iterable[Move]) -> Position:
    return reduce(Position.after, line, position)


def moves(text: str) -> tuple[Move, ...]:
    return tuple(map(parse_step, text.split()))


def position_of(text: str, rules: Rules = CLASSIC) -> Position:
    return Position(Board.parse(text), rules, rules.redeals)


def winnable_game() -> tuple[Position, tuple[Move, ...]]:
    deal, line = demonstration(random.Random(0))
    return Game(deal).position, line


def reachable(start: Position, most: int = 1500) -> list[Position] | None:
    """Every position that moves can lead to, or None if there are too many."""
    found, boards = [start], {start.board}
    for position in found:
        for move in position.legal_moves:
            if (board := position.board.moved(move)) not in boards:
                boards.add(board)
                found.append(replace(position, board=board))
        if len(found) > most:
            return None
    return found


# Each row lacks only its King, and the four moves that win can be played in any order.
FOUR_KINGS = position_of("""
    2C 3C 4C 5C 6C 7C 8C 9C TC JC QC -- KD
    2D 3D 4D 5D 6D 7D 8D 9D TD JD QD -- KC
    2H 3H 4H 5H 6H 7H 8H 9H TH JH QH -- KS
    2S 3S 4S 5S 6S 7S 8S 9S TS JS QS -- KH
""")

# The 2s and 3s lock each other in, so this cannot be won; but a proof takes over a million positions.
HARD = position_of("""
    3C 6D -- 7H 5H 9C 4D -- KS JH KH KD 2C
    3D 9H TC 5C -- 6H 5D KC QC JC QD 7D 2D
    3H QH 4C 7S 8D TS 5S TD 9S 7C 6C 4H 2H
    3S 6S -- JS 8C 8S JD 4S TH 9D QS 8H 2S
""")

# Only 8S and 6D can move, and only back and forth.
SHUTTLE = position_of(
    """
    4H 5H 6H 4D 5D 6D 2H JH QH KH QD KD --
    2D 3D TC JC 5C 6C 7C 8C 7H 8H 3C 4C JS
    2S QC KC 8S 9S TS 9D TD JD QS KS -- --
    2C 6S 7S -- 7D 8D 3S 4S 5S 9C 9H TH 3H
""",
    Rules(two_way=True),
)
