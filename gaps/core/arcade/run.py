"""The rules of a run. It is fixed by its edition, its number and its timed steps."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field

from gaps.core.arcade.earnings import Checkpoint, Earnings, Tally
from gaps.core.arcade.edition import FIRST, Edition
from gaps.core.arcade.perks import Perk
from gaps.core.arcade.scorer import Scorer
from gaps.core.arcade.stages import LAST_RUN, draw
from gaps.core.arcade.steps import END, HINT, UNDO, Choice, RunEnding, RunStep, TimedStep, Use
from gaps.core.arcade.table import RunTable
from gaps.core.arcade.tuning import Modifier, Tuning
from gaps.core.attempt import new_id
from gaps.core.errors import IllegalMoveError, NotationError
from gaps.core.game import Game
from gaps.core.moves import REDEAL, Move
from gaps.core.position import Status

MOST_STEPS = 10_000  # about six a second for as long as the clock can last


class Run:
    """An arcade run. Times are seconds of play since it began. Change `game` only through `take`."""

    def __init__(
        self, number: int, timed: bool = True, edition: Edition = FIRST, level: int | None = None
    ) -> None:
        """Start a run. No level means the first, and an edition with no levels ignores it."""
        if not 1 <= number <= LAST_RUN:
            raise NotationError(f"run numbers go from 1 to {LAST_RUN}")
        self.number = number
        self.timed = timed
        self.edition = edition
        self.level = edition.parse_level("1" if level is None else str(level)) if edition.levels else None
        self._level_tuning = tuning = edition.tuning_at(self.level)
        self.last_stage = len(tuning.columns)
        self.scorer = Scorer(tuning, timed)
        self.offer: tuple[Perk, ...] = ()  # while there is one, the next step is a Choice
        self.ending: RunEnding | None = None
        self.steps: list[TimedStep] = []
        self.tallies: list[Tally] = []
        self.table_points = [0]  # all that each table has paid, this one last
        self._has_begun = not tuning.waits_for_first_move
        self._lay_table(1, tuning.start_redeals)
        self._standings = [self._standing()]

    @property
    def tuning(self) -> Tuning:
        """The edition's numbers, as the level, this table's twist and the perks have changed them."""
        return self.scorer.tuning

    @property
    def perks(self) -> tuple[Perk, ...]:
        """The perks held, in the order they were first taken."""
        return tuple(self.scorer.ranks)

    def rank(self, perk: Perk) -> int:
        """Return how often the perk has been taken."""
        return self.scorer.ranks[perk]

    @property
    def twist(self) -> Modifier | None:
        """This table's twist. While a perk is on offer, this table is the coming one."""
        return self.twist_at(self.stage)

    def twist_at(self, stage: int) -> Modifier | None:
        return self.edition.twist(self.number, stage) if stage in self._level_tuning.twisted_stages else None

    @property
    def target(self) -> int:
        """The points that this table asks for, or 0 if it asks for none."""
        return self.tuning.target(self.stage)

    @property
    def stage(self) -> int:
        return self.table.stage

    @property
    def game(self) -> Game:
        """The game on this table, since its last power."""
        return self.table.game

    @property
    def score(self) -> int:
        return sum(self.table_points)

    @property
    def redeals_left(self) -> int:
        return self.table.redeals_left

    @property
    def combo(self) -> int:
        return self.scorer.combo

    @property
    def multiplier(self) -> int:
        return self.tuning.multiplier(self.combo)

    @property
    def time(self) -> float:
        """The time of the last step."""
        return self.scorer.clock.time

    @property
    def clock(self) -> float:
        """The seconds left after the last step."""
        return self.scorer.clock.left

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
        """Whether there is no move and no redeal."""
        return not self.redeals_left and self.game.position.status is Status.LOST

    @property
    def powers_are_locked(self) -> bool:
        """Whether the level keeps powers from being used until this table's target is met."""
        return self.tuning.target_unlocks_powers and not self.table.met_target

    @property
    def usable_powers(self) -> tuple[Perk, ...]:
        """The powers that can be used now. While there is one, the adviser cannot call the table lost."""
        return tuple(perk for perk in self.perks if any(self._moves_with(perk)))

    def moves_with(self, perk: Perk) -> tuple[Move, ...]:
        """Each card that this power can now take, with each cell that it can take it to."""
        return tuple(self._moves_with(perk))

    def clock_at(self, time: float) -> float:
        """The seconds left then, if no step comes first. At 0, taking any step ends the run."""
        return self.scorer.clock.left_at(time, self._speed)

    def can_afford(self, time: float, price: int) -> bool:
        """Whether the run would outlive paying that many seconds."""
        return self.clock_at(time) > price

    def standing_at(self, time: float) -> Checkpoint:
        """Return how far the run had come by then."""
        return self._standings[max(bisect_right(self._standings, time, key=lambda each: each.time) - 1, 0)]

    def take(self, time: float, step: RunStep) -> Earnings:
        """Play a step, unless the run is over. An illegal one raises a GapsError and changes nothing."""
        if self.is_over:
            return Earnings()
        clock = self.scorer.clock.at(time, self._speed)
        if not clock.left:
            step = END
        before = self.game.board
        self._play(step)
        self.scorer.clock = clock
        self._has_begun |= step is not HINT
        self.steps.append(TimedStep(clock.time, step))
        earnings = self.scorer.settle(step, self.table, before)
        self.table_points[-1] += earnings.points
        if earnings.tally:
            self._next_table(earnings.tally)
        self.ending = self._ending_after(step)
        if self.is_over:
            self.offer = ()
        self._standings.append(self._standing())
        return earnings

    @property
    def _speed(self) -> int:
        return self.tuning.clock_speed if self.clock_runs else 0

    def _moves_with(self, perk: Perk) -> Iterable[Move]:
        is_ready = self.table.uses_left(perk) and not (self.offer or self.is_over or self.powers_are_locked)
        return perk.power.moves(self.game.board) if perk.power and is_ready else ()

    def _standing(self) -> Checkpoint:
        board = self.game.board
        return Checkpoint(self.time, self.stage, board.home / len(board.shape.cards), self.score)

    def _lay_table(self, stage: int, redeals: int) -> None:
        """Tune the run for that stage, and deal its table."""
        twist, room = self.twist_at(stage), self.tuning.most_redeals
        self.scorer.retune(twist.applied_to(self._level_tuning) if twist else self._level_tuning)
        tuning = self.tuning
        # A perk that makes room for a redeal also gives it.
        rules = tuning.rules(stage, redeals + max(tuning.most_redeals - room, 0))
        uses = {
            perk: perk.amounts[self.rank(perk) - 1] * tuning.power_uses // 100
            for perk in self.perks
            if perk.power
        }
        self.table = RunTable(stage, draw(self.number, stage, rules.columns), rules, uses)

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
                self.scorer.ranks[step.perk] += 1
                self._lay_table(self.stage, self.redeals_left)
        elif step not in (HINT, END):
            raise IllegalMoveError(f"{step} is not legal in a run")

    def _refusal(self, step: RunStep) -> str:
        """Say why the state of the perks forbids this step, if it does."""
        if isinstance(step, Choice | Use) and not self.edition.perks:
            return f": a run of edition {self.edition.number} has no perks"
        if self.offer and step is not END:
            choices = [Choice(perk) for perk in (*self.offer, None)]
            return "" if step in choices else f": the next step is one of {', '.join(map(str, choices))}"
        if isinstance(step, Choice):
            return ": a perk is chosen once, just after a table is cleared"
        if isinstance(step, Use) and step.perk not in self.perks:
            return f": the run does not hold {step.perk.id}"
        return ": powers wait for the target" if isinstance(step, Use) and self.powers_are_locked else ""

    def _next_table(self, tally: Tally) -> None:
        self.tallies.append(tally)
        if tally.stage < self.last_stage:
            self.table_points.append(0)
            self.offer = self.edition.offer(self.number, tally.stage)
            self._lay_table(tally.stage + 1, self.redeals_left + tally.redeals_won)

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


@dataclass
class RunAttempt:
    """One player's go at a run: the run, and what its steps alone do not say."""

    run: Run
    id: str = field(default_factory=new_id)
    time: float = 0.0  # seconds of play now, which may be later than the last step
    initials: str = ""
    pasted: bool = False
