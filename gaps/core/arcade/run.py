"""The rules of a run. It is fixed by its number and its timed steps."""

from __future__ import annotations

from gaps.core.arcade import scoring
from gaps.core.arcade.clock import Clock
from gaps.core.arcade.stages import LAST_RUN, LAST_STAGE, draw, stage_rules
from gaps.core.arcade.steps import END, HINT, UNDO, Earnings, PaidCard, RunEnding, RunStep, Tally, TimedStep
from gaps.core.cards import Card
from gaps.core.errors import IllegalMoveError, NotationError
from gaps.core.game import Game
from gaps.core.moves import REDEAL, Move
from gaps.core.position import Status

MOST_STEPS = 10_000  # about nine a second for as long as the clock can last
PRICES = {HINT: scoring.HINT_SECONDS, UNDO: scoring.UNDO_SECONDS}


class Run:
    """Times are seconds of play since the run began. Change `game` only through `take`."""

    def __init__(self, number: int, timed: bool = True) -> None:
        if not 1 <= number <= LAST_RUN:
            raise NotationError(f"run numbers go from 1 to {LAST_RUN}")
        self.number = number
        self.timed = timed
        self.score = 0
        self.chain = 0
        self.ending: RunEnding | None = None
        self.steps: list[TimedStep] = []
        self.tallies: list[Tally] = []
        self._clock = Clock(runs=timed)
        self._lay_table(1, scoring.START_LIVES)

    @property
    def lives(self) -> int:
        return self.game.position.redeals_left or 0

    @property
    def multiplier(self) -> int:
        return scoring.multiplier(self.chain)

    @property
    def time(self) -> float:
        """Of the last step."""
        return self._clock.time

    @property
    def clock(self) -> float:
        """The seconds left after the last step."""
        return self._clock.left

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    @property
    def can_undo(self) -> bool:
        return not self.is_over and isinstance(self.game.last_step, Move)

    def clock_at(self, time: float) -> float:
        """The seconds left then, if no step comes first. At 0, taking any step ends the run."""
        return self.clock if self.is_over else self._clock.left_at(time)

    def can_afford(self, time: float, price: int) -> bool:
        """Whether the run would outlive paying that many seconds."""
        return self.clock_at(time) > price

    def take(self, time: float, step: RunStep) -> Earnings:
        """An illegal step raises a GapsError and changes nothing. One after the run's end is not played."""
        if self.is_over:
            return Earnings()
        clock = self._clock.at(time)
        if not clock.left:
            step = END
        self._change_table(step)
        self._clock = clock
        self.steps.append(TimedStep(clock.time, step))
        earnings = self._settle(step)
        self.ending = self._ending_after(step)
        return earnings

    def _lay_table(self, stage: int, lives: int) -> None:
        self.stage = stage
        self.game = Game(draw(self.number, stage).board, stage_rules(stage, lives))
        self.paid = self.game.board.home_cards  # the cards that have nothing more to earn on this table

    def _change_table(self, step: RunStep) -> None:
        if isinstance(step, Move) or step is REDEAL:
            self.game.play(step)
        elif step is UNDO:
            if not self.can_undo:
                reason = (
                    "a redeal cannot be undone" if self.game.last_step else "this table has no move to undo"
                )
                raise IllegalMoveError(f"undo is not legal: {reason}")
            self.game.undo()
        elif step not in (HINT, END):
            raise IllegalMoveError(f"{step} is not legal in a run")

    def _settle(self, step: RunStep) -> Earnings:
        if isinstance(step, Move):
            return self._settle_move()
        self.chain = 0
        return Earnings(seconds=self._clock.add(-PRICES[step]) if step is HINT or step is UNDO else 0.0)

    def _settle_move(self) -> Earnings:
        board = self.game.board
        cards = tuple(map(self._pay, sorted(board.home_cards - self.paid)))
        if not cards:
            self.chain = max(self.chain - scoring.LINKS_PER_LEVEL, 0)
        seconds = self._clock.add(len(cards) * scoring.card_seconds(self.game.round - 1))
        return Earnings(cards, seconds, self._clear_table() if board.is_won else None)

    def _pay(self, card: Card) -> PaidCard:
        self.paid |= {card}
        self.chain = min(self.chain + 1, scoring.MOST_CHAIN)
        points = scoring.card_points(self.chain, self.game.round - 1)
        self.score += points
        return PaidCard(card, points, self.multiplier)

    def _clear_table(self) -> Tally:
        game, stage, redeals = self.game, self.stage, self.game.round - 1
        bonus = scoring.clear_points(stage, redeals)
        if stage == LAST_STAGE:
            clock_bonus = int(self.clock) * scoring.SECOND_POINTS if self.timed else 0
            tally = Tally(game, stage, redeals, bonus, 0.0, 0, clock_bonus)
        else:
            lives = min(scoring.CLEAR_LIVES, scoring.MOST_LIVES - self.lives)
            tally = Tally(game, stage, redeals, bonus, self._clock.add(scoring.CLEAR_SECONDS), lives, 0)
            self._lay_table(stage + 1, self.lives + lives)
        self.score += tally.bonus + tally.clock_bonus
        self.tallies.append(tally)
        return tally

    def _ending_after(self, step: RunStep) -> RunEnding | None:
        status = self.game.position.status
        if status is Status.WON:
            return RunEnding.FINISHED
        if not self.clock:
            return RunEnding.CLOCK
        if step is END:
            return RunEnding.GIVEN_UP
        if status is Status.LOST:
            return RunEnding.STUCK
        return RunEnding.STEPS if len(self.steps) == MOST_STEPS else None
