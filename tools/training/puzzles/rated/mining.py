"""Sifts shuffled tables for puzzles of every length and difficulty."""

from __future__ import annotations

import random
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.moves import ROWS
from gaps.core.position import Position
from gaps.core.puzzles.puzzle import Idea, rules_of
from gaps.core.shape import LENGTHS
from tools.training.players import MASHER
from tools.training.puzzles.endings import won_table
from tools.training.puzzles.quick_search import QuickSearch
from tools.training.puzzles.rated.likeness import Taken
from tools.training.puzzles.rated.panel import PANEL, panel_wins
from tools.training.puzzles.rated.tagging import ending_ideas, is_tag_proved
from tools.training.puzzles.rated.thinkers import Thinker, wins
from tools.training.puzzles.search import Line, TooLargeError, tables_along

_BANDS = (0.07, 0.15, 0.25, 0.38, 0.52, 0.68, 0.84)  # shares of the panel's games that are won
_SCOUT, _EXPERT = Thinker(100), Thinker(500)
_SIFTING_GAMES = 4
_LUCK_GAMES = 200


class Kind(NamedTuple):
    columns: range
    moves: range
    loose: range | None  # how many cells are shuffled; None for a whole round
    quotas: tuple[int, ...]  # for each band, from the hardest
    idea: Idea | None = None  # that each must have
    luck: range = range(161)  # wins by random moves, of _LUCK_GAMES; what they always win is no puzzle


BATCH = (
    Kind(LENGTHS, range(4, 7), range(8, 12), (0, 0, 0, 0, 0, 4, 8, 8)),
    Kind(LENGTHS, range(4, 11), range(9, 14), (0, 0, 0, 0, 0, 0, 0, 30), luck=range(140, 181)),
    Kind(LENGTHS, range(7, 10), range(10, 16), (0, 0, 0, 0, 8, 14, 14, 8)),
    Kind(LENGTHS, range(10, 15), range(12, 20), (0, 0, 0, 14, 20, 20, 14, 6)),
    Kind(LENGTHS[1:], range(15, 25), range(16, 27), (0, 4, 18, 22, 16, 10, 4, 0)),
    Kind(LENGTHS[2:], range(25, 46), range(22, 38), (8, 20, 22, 14, 8, 2, 0, 0)),
    Kind(range(5, 9), range(15, 151), None, (2, 6, 8, 6, 4, 0, 0, 0), Idea.LOOK_AHEAD),
    Kind(range(9, 14), range(15, 151), None, (12, 8, 2, 0, 0, 0, 0, 0), Idea.LOOK_AHEAD),
    Kind(LENGTHS, range(4, 25), range(8, 20), (0, 0, 2, 6, 8, 8, 6, 6), Idea.TWO_WAY),
)


class Find(NamedTuple):
    idea: Idea | None
    board: Board
    line: Line


def mine(kind: Kind, taken: Taken, tagged: Counter[Idea | None], rng: random.Random) -> Iterator[Find]:
    """A puzzle that needs several ideas is tagged with the one that is rarest so far."""
    wanted = list(kind.quotas)
    while any(wanted):
        board = _candidate(kind, rng)
        position = Position(board, rules_of(kind.idea, board), 0)
        if len(position.legal_moves) < 2 or position.obvious_finish():
            continue
        band = bisect(_BANDS, sum(panel_wins(position, _SIFTING_GAMES, rng)) / len(PANEL) / _SIFTING_GAMES)
        if not wanted[band] or wins(position, MASHER, _LUCK_GAMES, rng) not in kind.luck:
            continue
        line = _short_win(position, rng)
        if len(line) not in kind.moves or (kind.idea and not is_tag_proved(kind.idea, board)):
            continue
        if taken.claim(board, line):
            idea = kind.idea or min(ending_ideas(board), key=tagged.__getitem__, default=None)
            wanted[band] -= 1
            tagged[idea] += 1
            yield Find(idea, board, line)


def _candidate(kind: Kind, rng: random.Random) -> Board:
    """One that can be won. Half the endings are some way into their round, as a player would meet them."""
    columns = rng.choice(kind.columns)
    loose = min(rng.choice(kind.loose), ROWS * columns - 1) if kind.loose else ROWS * columns
    while True:
        board = _shuffled(columns, loose, rng)
        won, line = _SCOUT.play(Position(board, rules_of(kind.idea, board), 0), 1, rng)
        if won and len(line) >= kind.moves.start:
            played = rng.randrange(len(line) // 3) if kind.loose and rng.random() < 0.5 else 0
            return tables_along(board, line[:played])[-1]


def _shuffled(columns: int, loose: int, rng: random.Random) -> Board:
    """A won table, with that many cells at the ends of its rows shuffled."""
    cells = list(won_table(columns, rng).cells)
    more = Counter(rng.sample(range(ROWS), loose - ROWS, counts=[columns - 1] * ROWS))
    places = [(row + 1) * columns - 1 - back for row in range(ROWS) for back in range(1 + more[row])]
    for place, card in zip(places, rng.sample([cells[place] for place in places], loose), strict=True):
        cells[place] = card
    return Board(tuple(cells))


def _short_win(position: Position, rng: random.Random) -> Line:
    """The shortest where the search can settle that, and otherwise an expert's best, if it has one."""
    with suppress(TooLargeError):
        return QuickSearch(position.rules).win(position.board) or ()
    return _EXPERT.play(position, 10, rng)[1]
