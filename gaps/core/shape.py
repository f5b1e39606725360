"""The shape of a table: how wide it is, which cards it holds, and whether Aces head its rows."""

from dataclasses import dataclass
from functools import cache, cached_property

from gaps.core.cards import KING, SUITS, TWO, Card
from gaps.core.moves import ROWS, cell_at

LENGTHS = range(4, KING + 1)  # the top ranks that a pack may have


@dataclass(frozen=True)
class Shape:
    """A table's width and pack."""

    top: int = KING  # the rank that ends a row; a gap after it is dead
    fixed_heads: bool = False  # an Ace heads each row, in a column of its own, and never moves

    @property
    def columns(self) -> int:
        return self.top + self.fixed_heads

    @property
    def first_column(self) -> int:
        """Where the 2s belong."""
        return int(self.fixed_heads)

    @property
    def full_run(self) -> int:
        """How many cards a complete row has home."""
        return self.top - 1

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The cards that move, all of which are home in a win."""
        return tuple(Card(rank, suit) for suit in SUITS for rank in range(TWO, self.top + 1))

    @cached_property
    def cells(self) -> tuple[int, ...]:
        """The cells, in reading order."""
        return tuple(cell_at(row, column) for row in range(ROWS) for column in range(self.columns))

    @cached_property
    def order(self) -> dict[int, int]:
        """Each cell's place in reading order."""
        return {cell: index for index, cell in enumerate(self.cells)}

    def above(self, card: Card) -> Card | None:
        """Return the card one higher in suit, if this pack has one."""
        return Card(card.rank + 1, card.suit) if card.rank < self.top else None

    def below(self, card: Card) -> Card | None:
        """Return the card one lower in suit, but never an Ace, which no gap takes."""
        return Card(card.rank - 1, card.suit) if card.rank > TWO else None

    def neighbours(self, card: Card) -> tuple[Card, ...]:
        """Return the cards one lower and one higher in suit."""
        return tuple(filter(None, (self.below(card), self.above(card))))


@cache
def shape_of_width(columns: int) -> Shape:
    return Shape(min(columns, KING), fixed_heads=columns > KING)


FULL = shape_of_width(KING)
MOON = shape_of_width(KING + 1)
WIDTHS = range(LENGTHS.start, MOON.columns + 1)
