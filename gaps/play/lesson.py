"""The lesson's script: a real table for the chosen rules, and one thing to learn at each turn."""

from dataclasses import replace

from gaps.core.attempt import Attempt
from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.game import Game
from gaps.core.moves import REDEAL, Move, Step, cell_at
from gaps.core.position import Position
from gaps.core.rules import Rules
from gaps.core.shape import FULL, MOON
from gaps.language import translatable
from gaps.play.playthrough import GamePlaythrough
from gaps.play.tutorial import Mark, Topic, Tutorial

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


class Lesson(GamePlaythrough):
    """The lesson's game: on the full table, and with redeals enough that it cannot be lost."""

    def __init__(self, rules: Rules) -> None:
        rows = TABLE.strip().splitlines()
        if rules.two_way:
            rows[2:] = _TWO_WAY_ROWS.splitlines()
        if rules.moon:
            rows = [f"A{suit} {row}" for suit, row in zip("SHCD", rows, strict=True)]
        endless = replace(rules.fitted_to(MOON if rules.moon else FULL), redeals=None)
        super().__init__(Attempt(Game(Board.parse("\n".join(rows)), endless)))
        self.rules, self.tutorial = rules, Tutorial(self, _topics(rules), _is_legal)


def _is_legal(position: Position, step: Step) -> bool:
    return isinstance(step, Move) or not position.redeal_refusal


def _topics(rules: Rules) -> list[Topic]:
    """Return the script, in the order in which it is told."""

    def by_moves(title: str, text: str, *places: tuple[str, int, int], mark: Mark | None = None) -> Topic:
        """Return a topic that insists on these moves, each a card with the row and column that it goes to."""
        moves = [
            Move(Card.parse(card), cell_at(row, column + bool(rules.moon))) for card, row, column in places
        ]
        return Topic(title, text, lambda position, step: step in moves, True, len(moves), mark)

    start = translatable(
        "A gap at the start of a row takes any 2. Cards in order from there are home. Click the 2 of hearts."
    )
    if rules.moon:
        start = translatable(
            "An Ace heads each row for good, and the gap beside it takes its 2. Click the 2 of hearts."
        )
    from_the_right = by_moves(
        translatable("From the right"),
        translatable(
            "In two-way a gap also takes the next card down from the card on its right."
            " Click the 10 of clubs."
        ),
        ("TC", 2, 9),
    )
    return [
        Topic(
            translatable("The goal"),
            translatable(
                "Put every row in order, from 2 to King in one suit, by moving cards into the four gaps."
            ),
        ),
        by_moves(
            translatable("Fill a gap"),
            translatable(
                "A gap takes the next card up, in the same suit, from the card on its left."
                " Click the 7 of spades."
            ),
            ("7S", 0, 5),
        ),
        by_moves(
            translatable("Look ahead"),
            translatable(
                "Each move opens a new gap. Gaps that keep going win games: play the three 7s in turn."
            ),
            ("7H", 1, 5),
            ("7C", 2, 5),
            ("7D", 3, 5),
            mark=Mark.CHAIN,
        ),
        by_moves(translatable("Start a row with a 2"), start, ("2H", 1, 0)),
        *([from_the_right] if rules.two_way else []),
        Topic(
            translatable("Meet a King"),
            translatable("Nothing follows a King, so a gap behind one is dead. A cross marks it."),
            mark=Mark.DEAD_GAPS,
        ),
        Topic(
            translatable("Redeal"),
            translatable(
                "With four dead gaps you are stuck. Press Redeal: home cards stay, and the rest are shuffled."
            ),
            lambda position, step: step is REDEAL,
            insists=True,
        ),
        Topic(
            translatable("Win"),
            translatable(
                "Run every row from 2 to King. Click the highlighted cards to bring the last ones home."
            ),
            lambda position, step: True,
        ),
    ]
