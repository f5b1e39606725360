"""The lesson's script: a real table for the chosen rules, and one thing to learn at each turn."""

from dataclasses import replace
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.game import Game
from gaps.core.moves import Move, cell_at
from gaps.core.rules import Rules
from gaps.core.shape import FULL, MOON
from gaps.language import translatable

# The 7s make a chain. It ends behind a King, and so does the move of the 2.
TABLE = """
2S 3S 4S 5S 6S -- 8S 9S TS JS QS KS 2H
-- 3H 4H 5H 6H 7S 8H 9H TH JH QH KH 7D
2C 3C 4C 5C 6C 7H 8C 9C TC KD -- QD JC
2D 3D 4D 5D 6D 7C 8D 9D TD JD QC KC --
"""
_TWO_WAY_ROWS = """\
2C 3C 4C 5C 6C 7H 8C 9C QD -- JC KC --
2D 3D 4D 5D 6D 7C 8D 9D TD JD QC KD TC"""


class Part(NamedTuple):
    title: str
    task: str
    moves: tuple[Move, ...] = ()  # that end it

    def next_move(self, game: Game) -> Move | None:
        return next((move for move in self.moves if move not in game.history), None)


LOOK_AHEAD = translatable("Look ahead")
TAGS = Part(
    translatable("Read a card"),
    translatable("Point at a card that can move: a tag says what its gap would take."),
)
KING = Part(
    translatable("Meet a King"),
    translatable("Nothing follows a King, so a gap behind one is dead. Click a crossed gap to see."),
)
REDEAL = Part(
    translatable("Redeal"),
    translatable(
        "With four dead gaps you are stuck. Press Redeal: home cards stay, and the rest are shuffled."
    ),
)
WIN = Part(
    translatable("Win"),
    translatable("Run every row from 2 to King. Click the lifted cards to bring the last ones home."),
)


def parts(rules: Rules) -> list[Part]:
    def move(card: str, row: int, column: int) -> Move:
        return Move(Card.parse(card), cell_at(row, column + bool(rules.moon)))

    fill = translatable(
        "A gap takes the next card up, in the same suit, from the card on its left. Click the 7 of spades."
    )
    start = translatable(
        "A gap at the start of a row takes any 2. Cards in order from there are home. Click the 2 of hearts."
    )
    if rules.moon:
        start = translatable(
            "An Ace heads each row for good, and the gap beside it takes its 2. Click the 2 of hearts."
        )
    chain = translatable(
        "Point at a gap to see the cards that follow in turn: gaps that last win games. Play the 7s."
    )
    right = translatable(
        "In two-way a gap also takes the next card down from the card on its right. Click the 10 of clubs."
    )
    return [
        Part(translatable("Fill a gap"), fill, (move("7S", 0, 5),)),
        Part(LOOK_AHEAD, chain, (move("7H", 1, 5), move("7C", 2, 5), move("7D", 3, 5))),
        TAGS,
        Part(translatable("Start a row with a 2"), start, (move("2H", 1, 0),)),
        *([Part(translatable("From the right"), right, (move("TC", 2, 9),))] if rules.two_way else []),
        KING,
        REDEAL,
        WIN,
    ]


def game(rules: Rules) -> Game:
    """On the full table, and with redeals enough that it cannot be lost."""
    rows = TABLE.strip().splitlines()
    if rules.two_way:
        rows[2:] = _TWO_WAY_ROWS.splitlines()
    if rules.moon:
        rows = [f"A{suit} {row}" for suit, row in zip("SHCD", rows, strict=True)]
    return Game(
        Board.parse("\n".join(rows)), replace(rules.fitted_to(MOON if rules.moon else FULL), redeals=None)
    )
