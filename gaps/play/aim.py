"""A power being aimed. Every power is used alike: a card is picked, and then the cell that it goes to."""

from gaps.core.arcade.perks import Perk
from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import Use


class AimedPower:
    def __init__(self, run: Run, perk: Perk) -> None:
        self.perk = perk
        self.first: int | None = None  # the cell picked so far
        self._board = board = run.game.board
        self._uses = {(board.cell_of(move.card), move.cell): Use(perk, move) for move in run.moves_with(perk)}
        self._cards = {source for source, _ in self._uses}
        self.cells = self._cards  # those to pick from now

    def pick(self, cell: int) -> Use | None:
        """A pick that leaves one way is enough. As in plain play, a gap may be picked before its card."""
        if cell == self.first:
            self.start_again()
            return None
        if self.first is not None and (use := self._ways_from(self.first).get(cell)):
            return use
        ways = self._ways_from(cell)
        if len(ways) == 1:
            return next(iter(ways.values()))
        if ways:
            self.first, self.cells = cell, set(ways)
        return None

    def can_pick(self, cell: int) -> bool:
        return cell in self.cells or bool(self._ways_from(cell))

    def start_again(self) -> None:
        self.first, self.cells = None, self._cards

    @property
    def has_card(self) -> bool:
        return self.first is not None and self._board[self.first] is not None

    def _ways_from(self, cell: int) -> dict[int, Use]:
        """By the cell at the other end."""
        if self._board[cell]:
            return {end: use for (source, end), use in self._uses.items() if source == cell}
        return {source: use for (source, end), use in self._uses.items() if end == cell}
