"""The rules of a run. It is fixed by its edition, its number and its timed steps."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable

from gaps.core.arcade import perks
from gaps.core.arcade.earnings import Checkpoint, Earnings, Tally
from gaps.core.arcade.edition import FIRST, Edition
from gaps.core.arcade.perks import Perk
from gaps.core.arcade.purse import Purse
from gaps.core.arcade.stages import LAST_RUN, LAST_STAGE, draw, stage_rules
from gaps.core.arcade.steps import END, HINT, UNDO, Choice, RunEnding, RunStep, TimedStep, Use
from gaps.core.arcade.table import RunTable
from gaps.core.errors import IllegalMoveError, NotationError
from gaps.core.game import Game
from gaps.core.moves import REDEAL, Move
from gaps.core.position import Status

MOST_STEPS = 10_000  # about six a second for as long as the clock can last


class Run:
    """Times are seconds of play since the run began. Change `game` only through `take`."""

    def __init__(self, number: int, timed: bool = True, edition: Edition = FIRST) -> None:
        if not 1 <= number <= LAST_RUN:
            raise NotationError(f"run numbers go from 1 to {LAST_RUN}")
        self.number = number
        self.timed = timed
        self.edition = edition
        self.purse = Purse(edition, timed)
        self.offer: tuple[Perk, ...] = ()  # while there is one, the next step is a Choice
        self.ending: RunEnding | None = None
        self.steps: list[TimedStep] = []
        self.tallies: list[Tally] = []
        self.table_points = [0]  # all that each table has paid, this one last
        self._has_begun = not edition.waits_for_first_move
        self._lay_table(1, edition.start_lives)
        self._standings = [self._standing()]

    @property
    def tuning(self) -> Edition:
        """The edition as the perks have changed it."""
        return self.purse.tuning

    @property
    def perks(self) -> tuple[Perk, ...]:
        return self.purse.perks

    @property
    def stage(self) -> int:
        return self.table.stage

    @property
    def game(self) -> Game:
        """This table, since its last power."""
        return self.table.game

    @property
    def score(self) -> int:
        return sum(self.table_points)

    @property
    def lives(self) -> int:
        return self.table.lives

    @property
    def chain(self) -> int:
        return self.purse.chain

    @property
    def multiplier(self) -> int:
        return self.tuning.multiplier(self.chain)

    @property
    def time(self) -> float:
        """Of the last step."""
        return self.purse.clock.time

    @property
    def clock(self) -> float:
        """The seconds left after the last step."""
        return self.purse.clock.left

    @property
    def clock_runs(self) -> bool:
        return self.timed and self._has_begun and not (self.offer or self.is_over)

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    @property
    def can_undo(self) -> bool:
        return not self.is_over and self.table.can_undo

    @property
    def is_stuck(self) -> bool:
        """With no move and no life."""
        return self.game.position.status is Status.LOST

    @property
    def usable_powers(self) -> tuple[Perk, ...]:
        """While there is one, nothing that the adviser proves of the table is the last word."""
        return tuple(perk for perk in self.perks if any(self._moves_with(perk)))

    def moves_with(self, perk: Perk) -> tuple[Move, ...]:
        """Each card that this power can now take, with each cell that it can take it to."""
        return tuple(self._moves_with(perk))

    def clock_at(self, time: float) -> float:
        """The seconds left then, if no step comes first. At 0, taking any step ends the run."""
        return self.purse.clock.left_at(time, self._speed)

    def can_afford(self, time: float, price: int) -> bool:
        """Whether the run would outlive paying that many seconds."""
        return self.clock_at(time) > price

    def standing_at(self, time: float) -> Checkpoint:
        """After the last step taken by then."""
        return self._standings[max(bisect_right(self._standings, time, key=lambda each: each.time) - 1, 0)]

    def take(self, time: float, step: RunStep) -> Earnings:
        """An illegal step raises a GapsError and changes nothing. One after the run's end is not played."""
        if self.is_over:
            return Earnings()
        clock = self.purse.clock.at(time, self._speed)
        if not clock.left:
            step = END
        before = self.game.board
        self._play(step)
        self.purse.clock = clock
        self._has_begun |= step is not HINT
        self.steps.append(TimedStep(clock.time, step))
        earnings = self.purse.settle(step, self.table, before)
        self.table_points[-1] += earnings.points
        if earnings.tally:
            self._go_on(earnings.tally)
        self.ending = self._ending_after(step)
        if self.is_over:
            self.offer = ()
        self._standings.append(self._standing())
        return earnings

    @property
    def _speed(self) -> int:
        return self.tuning.clock_speed if self.clock_runs else 0

    def _moves_with(self, perk: Perk) -> Iterable[Move]:
        is_ready = perk in self.perks and self.table.uses_left(perk) and not (self.offer or self.is_over)
        return perk.power.moves(self.game.board) if perk.power and is_ready else ()

    def _standing(self) -> Checkpoint:
        return Checkpoint(self.time, self.stage, self.game.board.home, self.score)

    def _lay_table(self, stage: int, lives: int) -> None:
        rules = stage_rules(stage, min(lives, self.tuning.most_lives), self.tuning.two_way)
        self.table = RunTable(stage, draw(self.number, stage).board, rules)

    def _play(self, step: RunStep) -> None:
        if refusal := self._refusal(step):
            raise IllegalMoveError(f"{step} is not legal{refusal}")
        if isinstance(step, Move) or step is REDEAL:
            self.game.play(step)
        elif isinstance(step, Use):
            self.table.use(step)
        elif step is UNDO:
            self.table.undo()
        elif isinstance(step, Choice):
            self.offer = ()
            if step.perk:
                self.purse.add(step.perk)
                self._lay_table(self.stage, self.lives + max(step.perk.lives, 0))
        elif step not in (HINT, END):
            raise IllegalMoveError(f"{step} is not legal in a run")

    def _refusal(self, step: RunStep) -> str:
        if isinstance(step, Choice | Use) and not self.edition.has_perks:
            return f": a run of edition {self.edition.number} has no perks"
        if self.offer and step is not END:
            choices = [Choice(perk) for perk in (*self.offer, None)]
            return "" if step in choices else f": the next step is one of {', '.join(map(str, choices))}"
        if isinstance(step, Choice):
            return ": a perk is chosen once, just after a table is cleared"
        if isinstance(step, Use) and step.perk not in self.perks:
            return f": the run does not hold {step.perk.id}"
        return ""

    def _go_on(self, tally: Tally) -> None:
        self.tallies.append(tally)
        if tally.stage < LAST_STAGE:
            self.table_points.append(0)
            self.offer = perks.offer(self.number, tally.stage) if self.edition.has_perks else ()
            self._lay_table(tally.stage + 1, self.lives + tally.lives)

    def _ending_after(self, step: RunStep) -> RunEnding | None:
        if self.game.board.is_won:
            return RunEnding.FINISHED
        if not self.clock:
            return RunEnding.CLOCK
        if self.is_stuck and (
            step is END or self.tuning.ends_when_stuck or not (self.can_undo or self.usable_powers)
        ):
            return RunEnding.STUCK
        if step is END:
            return RunEnding.GIVEN_UP
        return RunEnding.STEPS if len(self.steps) == MOST_STEPS else None
