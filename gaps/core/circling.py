"""Whether the moves on a table only lead round a few positions and back."""

from collections.abc import Iterator

from gaps.core.board import Board
from gaps.core.moves import ROWS

# Four cards that each shuttle between three cells go round 81 positions.
_FEW_POSITIONS = 300
_GAP = 0


def only_circles(board: Board, two_way: bool) -> bool:
    """Whether every position that can be reached leads back here, and none is won."""
    tables = ByteTables(board, two_way)
    sources: dict[bytes, list[bytes]] = {tables.start: []}
    waiting = [tables.start]
    while waiting:
        table = waiting.pop()
        if len(sources) > _FEW_POSITIONS:
            return False
        for after in tables.after(table):
            if after not in sources:
                sources[after] = []
                waiting.append(after)
            sources[after].append(table)
    if any(tables.board(table).is_won for table in sources):
        return False
    waiting = [tables.start]
    while waiting:
        waiting += sources.pop(waiting.pop(), [])
    return not sources  # every one of them leads back here


class ByteTables:
    """Tables as a byte to a cell: this runs after most two-way moves, and boards would cost a frame."""

    def __init__(self, board: Board, two_way: bool) -> None:
        self._cards = [None, *filter(None, board)]
        self._codes = {card: code for code, card in enumerate(self._cards)}
        self._two_way = two_way
        self._takes: dict[tuple[int, bytes], list[int]] = {}
        self.start = bytes(map(self._codes.__getitem__, board))

    def board(self, table: bytes) -> Board:
        """Turn a table of bytes back into a board."""
        return Board(tuple(map(self._cards.__getitem__, table)))

    def after(self, table: bytes) -> Iterator[bytes]:
        """Yield the table after each legal move."""
        gap = -1
        for _ in range(ROWS):
            gap = table.index(_GAP, gap + 1)
            surroundings = gap, table[gap and gap - 1 : gap + 2]
            if surroundings not in self._takes:
                board = self.board(table)
                cards = board.fits(board.shape.cells[gap], self._two_way)
                self._takes[surroundings] = [self._codes[card] for card in cards]
            for code in self._takes[surroundings]:
                moved = bytearray(table)
                moved[table.index(code)], moved[gap] = _GAP, code
                yield bytes(moved)
