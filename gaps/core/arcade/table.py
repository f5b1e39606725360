"""One table of a run. A power is no step of a game, so each begins a new game from the table it leaves."""

from collections.abc import Mapping
from dataclasses import replace

from gaps.core.arcade.perks import Perk
from gaps.core.arcade.steps import Use
from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.errors import IllegalMoveError
from gaps.core.game import Game
from gaps.core.moves import Move
from gaps.core.rules import Rules


class RunTable:
    """A table in play: its games, the powers used on it, and the cards that have paid."""

    def __init__(self, stage: int, board: Board, rules: Rules, uses: Mapping[Perk, int]) -> None:
        self.stage = stage
        self.paid = board.home_cards  # the cards that have nothing more to earn
        self.last_paid: Card | None = None
        self.card_points = self.spare_points = 0
        self.met_target = False
        self.uses = uses  # that each power has on this table
        self.used: list[Perk] = []
        self.games = [Game(board, rules)]

    @property
    def game(self) -> Game:
        """The game since the last power."""
        return self.games[-1]

    @property
    def redeals_left(self) -> int:
        return self.game.position.redeals_left or 0

    @property
    def redeals(self) -> int:
        """The redeals taken on this table."""
        return (self.games[0].rules.redeals or 0) - self.redeals_left

    @property
    def can_undo(self) -> bool:
        step = self.game.last_step
        return isinstance(step, Move) if step else bool(self.used)

    @property
    def follows_on(self) -> bool:
        """Whether the last move filled the gap that the move before it left."""
        game = self.game
        match game.history[-2:]:
            case Move(card, _), Move(_, cell):
                return game.position_at(game.place - 2).board.cell_of(card) == cell
        return False

    def mark_paid(self, card: Card) -> None:
        self.paid, self.last_paid = self.paid | {card}, card

    def uses_left(self, perk: Perk) -> int:
        return self.uses.get(perk, 0) - self.used.count(perk)

    def use(self, use: Use) -> None:
        """Use a power, or raise IllegalMoveError."""
        power, board = use.perk.power, self.game.board
        if not (power and self.uses_left(use.perk)):
            raise IllegalMoveError(f"{use} is not legal: {use.perk.id} has no use left on this table")
        if not power.allows(board, use.move):
            raise IllegalMoveError(f"{use} is not legal: {power.rule}")
        self.games.append(
            Game(power.result(board, use.move), replace(self.game.rules, redeals=self.redeals_left))
        )
        self.used.append(use.perk)

    def undo(self) -> None:
        """Take back the last move or power."""
        if not self.can_undo:
            reason = "a redeal cannot be undone" if self.game.last_step else "this table has no move to undo"
            raise IllegalMoveError(f"undo is not legal: {reason}")
        if self.game.last_step:
            self.game.undo()
        else:
            del self.games[-1], self.used[-1]
