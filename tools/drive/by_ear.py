"""A player who cannot see. It has the keyboard, hears English, and works out a short table for itself."""

import re
from collections.abc import Callable

from gaps.core.board import Board
from gaps.core.cards import KING, SUITS, TWO, Card
from gaps.core.game import Game
from gaps.core.moves import Move, cell_name
from gaps.core.position import Position

Press = Callable[[str], str]  # presses a key, and returns what was said

_CARDS = {card.name: card for card in (Card(rank, suit) for rank in range(TWO, KING + 1) for suit in SUITS)}
_ROW = re.compile(r"Row \w\.(?: Home up to the (.+?)\.)?(?: From \w+: (.+)\.)?")


def win(press: Press) -> str:
    """Returns what was said of the last move."""
    board = Board.from_rows([_row(press(key)) for key in "1234"])
    line = _winning_line(Game(board).position, set())
    assert line, "this table cannot be won in one round"
    heard = ""
    for move in line:
        for key in ("/", *str(move.card).lower()):
            press(key)
        heard = press("return")
        while not heard.startswith(f"{move.card.name} to"):  # a choice of gaps
            heard = press("return" if f"{cell_name(move.cell).upper()}, gap" in heard else "tab")
    return heard


def _row(heard: str) -> list[Card | None]:
    match = _ROW.fullmatch(heard)
    assert match, heard
    top = _CARDS.get(match[1])
    home = [Card(rank, top.suit) for rank in range(TWO, top.rank + 1)] if top else []
    return [*home, *(_CARDS.get(name) for name in (match[2].split(", ") if match[2] else ()))]


def _winning_line(position: Position, seen: set[Board]) -> list[Move]:
    for move in position.legal_moves:
        after = position.after(move)
        if move.card in position.board.home_cards or after.board in seen:
            continue
        seen.add(after.board)
        if after.board.is_won:
            return [move]
        if rest := _winning_line(after, seen):
            return [move, *rest]
    return []
