"""A game: a list of immutable states that undo and redo walk along."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.deals import Shuffler, deal, redeal
from gaps.core.errors import IllegalMoveError, located
from gaps.core.moves import EXTRA_REDEAL, Move, Redeal, Step, parse_step
from gaps.core.position import Position
from gaps.core.rules import CLASSIC, Rules


class _State(NamedTuple):
    """All that undo must bring back."""

    position: Position
    shuffler: Shuffler
    round: int


class Game:
    """A game with its undo and redo, fixed by its start (a deal number or a table), rules and steps."""

    def __init__(self, start: int | Board, rules: Rules = CLASSIC) -> None:
        self.start = start
        if isinstance(start, Board):
            rules = rules.fitted_to(start.shape)
            board, shuffler = start, Shuffler.for_table(start)
        else:
            board, shuffler = deal(start, rules)
        self.rules = rules
        self._states = [_State(Position(board, rules, rules.redeals), shuffler, 1)]
        self._steps: list[Step] = []
        self._place = 0

    @property
    def position(self) -> Position:
        return self.position_at(self._place)

    def position_at(self, place: int) -> Position:
        """Return the position after this many steps."""
        return self._states[place].position

    @property
    def board(self) -> Board:
        return self.position.board

    @property
    def place(self) -> int:
        """How many of the steps are played; the rest wait for redo."""
        return self._place

    @property
    def steps(self) -> tuple[Step, ...]:
        """Every step, the undone ones too."""
        return tuple(self._steps)

    @property
    def history(self) -> tuple[Step, ...]:
        """The steps that are played."""
        return tuple(self._steps[: self._place])

    @property
    def last_step(self) -> Step | None:
        return self._steps[self._place - 1] if self._place else None

    @property
    def next_step(self) -> Step | None:
        """What redo would play."""
        return self._steps[self._place] if self._place < len(self._steps) else None

    @property
    def round(self) -> int:
        return self.round_at(self._place)

    def round_at(self, place: int) -> int:
        """Return the number of the round after this many steps."""
        return self._states[place].round

    @property
    def moves(self) -> int:
        """Card moves played; redeals are not counted."""
        return self._place - (self.round - 1)

    def play(self, step: Step) -> None:
        """Play a step, and forget any that waited for redo."""
        state = self._states[self._place]
        if isinstance(step, Move):
            state = state._replace(position=state.position.after(step))
        else:
            state = _redealt(state, step)
        del self._steps[self._place :], self._states[self._place + 1 :]
        self._steps.append(step)
        self._states.append(state)
        self._place += 1

    def play_all(self, written_steps: Iterable[str]) -> None:
        """Play steps given in notation. An error says which of them is at fault."""
        for number, text in enumerate(written_steps, 1):
            with located(f"move {number}"):
                self.play(parse_step(text))

    def go_to(self, place: int) -> None:
        """Undo or redo until this many steps are played."""
        if not 0 <= place <= len(self._steps):
            raise IllegalMoveError(f"there is nothing to {'undo' if place < 0 else 'redo'}")
        self._place = place

    def undo(self) -> None:
        self.go_to(self._place - 1)

    def redo(self) -> None:
        self.go_to(self._place + 1)

    def cut_at(self, place: int) -> Game:
        """Return a game of its own, with the steps up to there played and none to redo."""
        game = copy(self)
        game._states, game._steps, game._place = self._states[: place + 1], self._steps[:place], place
        return game

    def restarted(self) -> Game:
        """Return a new game from the same start."""
        return Game(self.start, self.rules)


def _redealt(state: _State, step: Redeal) -> _State:
    """Return the state after a redeal, or say why it is not legal."""
    position = state.position
    if step is EXTRA_REDEAL:
        if position.redeals_left != 0:
            raise IllegalMoveError(f"{step} is not legal: an ordinary redeal is left")
        position = replace(position, redeals_left=1, rules=replace(position.rules, redeal_any_time=True))
    if refusal := position.redeal_refusal:
        raise IllegalMoveError(f"{step} is not legal: {refusal}")
    board, shuffler = redeal(position.board, position.rules.gaps, state.shuffler)
    left = None if position.redeals_left is None else position.redeals_left - 1
    return _State(Position(board, state.position.rules, left), shuffler, state.round + 1)
