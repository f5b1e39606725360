"""What playouts have found: a person's chances over a game, what each move cost, and why.

A chance, from 0 to 1, is that of the model player winning the game. A place is a number of steps played.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, cast

from gaps.core.blockers import waited_for
from gaps.core.cards import Card
from gaps.core.lessons import Trap, idea_behind, trap_between
from gaps.core.moves import Move, Step
from gaps.core.obstacles import Frozen
from gaps.core.position import Position
from gaps.core.puzzles.puzzle import Idea
from gaps.solver.rounds import Mistake

GOOD_SHARE = 0.6  # of a step's cost: a move that wins this much back is a good answer to it


class Outcome(NamedTuple):
    """How a round tends to go after one step."""

    line: tuple[Step, ...]  # short and typical; it starts with that step
    home: float  # cards at the round's end, on average
    runs: tuple[int, ...] = ()  # the median length of each row's run by then


class Explanation(NamedTuple):
    """What differs between the move that was played and the better one. "Usually" is over half the time."""

    played: Outcome
    better: Outcome
    cards: tuple[Card, ...]  # usually come home after the better move, and usually not after the played one
    idea: Idea | None = None  # the chapter that teaches this
    dead_gap: int | None = None  # took a card before the played move, and takes none after it
    missed: Move | None = (
        None  # in the better line: usually made after the better move, and not after the other
    )
    trap: Trap | None = None  # how the played move spoils `missed`, if it does so directly
    blocker: Card | None = None  # in the way of the card of `missed`, just after the played move


@dataclass(frozen=True)
class Judgement:
    """One step, against the others that could have been played."""

    position: Position
    move: Step
    chances: dict[Step, float]  # after each legal move, and after `move` if that is a redeal
    error: float  # the standard error of `cost`
    place: int = 0  # of `position`
    explanation: Explanation | None = None  # if it is costly
    can_wait: bool = False  # the better move is still there after this one, and would win most of it back
    is_proved: bool = False  # it lost a puzzle: `missed` can never be played now

    @property
    def better(self) -> Move:
        """The best of the legal moves, which may be the one that was played."""
        return max(self.position.legal_moves, key=lambda move: (self.chances[move], move == self.move))

    @property
    def chance(self) -> float:
        return self.chances[self.move]

    @property
    def better_chance(self) -> float:
        return self.chances[self.better]

    @property
    def cost(self) -> float:
        """The chance that was given away."""
        return self.better_chance - self.chance

    @property
    def is_costly(self) -> bool:
        """Whether the cost is too large to be noise, and large enough to matter."""
        return self.cost > max(3 * self.error, 0.01 + 0.05 * self.better_chance)

    def won_back(self, move: Step) -> float:
        """The share of this step's cost that another move wins back: 1 for the best, below 0 for a worse."""
        return (self.chances.get(move, 0) - self.chance) / self.cost if self.cost else 0


def explanation_of(
    position: Position, played: Outcome, better: Outcome, cards: tuple[Card, ...], lead: tuple[Move, ...]
) -> Explanation:
    """Read the rest off the table. `lead` is the better line up to the move that was missed, if one was."""
    move = cast(Move, played.line[0])
    after, missed = position.after(move), lead[-1] if lead else None
    died = (
        gap for gap in position.board.gaps if gap != move.cell and position.fits(gap) and not after.fits(gap)
    )
    trap = trap_between(position, move, lead) if lead else None
    blocker = after.board[missed.cell] if missed else None
    if missed and trap is Trap.LEFT_EARLY:  # its card must now follow the played one
        holders = [] if after.moves_of(missed.card) else waited_for(after, missed.card)
        blocker = holders[0] if len(holders) == 1 else None
    idea = idea_behind(position, move, lead or cast(tuple[Move], better.line[:1]))
    is_its_own = missed and blocker == missed.card
    return Explanation(
        played, better, cards, idea, next(died, None), missed, trap, None if is_its_own else blocker
    )


def judgement_of(mistake: Mistake) -> Judgement:
    """A move that is proved to lose a puzzle, in the form of a costly one. Its chances are 1 and 0."""
    position, line, why = mistake.position, mistake.line, mistake.why
    barred = (
        n
        for n, move in enumerate(line, 1)
        if (move.card == why.card if isinstance(why, Frozen) else why and move == why.move)
    )
    outcomes = Outcome((mistake.move,), position.board.home), Outcome(line, len(position.board.shape.cards))
    chances: dict[Step, float] = {move: move == line[0] for move in (mistake.move, *position.legal_moves)}
    explanation = explanation_of(position, *outcomes, (), line[: next(barred, 0)])
    return Judgement(position, mistake.move, chances, 0, mistake.place, explanation, is_proved=True)


class Luck(NamedTuple):
    """What one redeal's shuffle did to the chance."""

    place: int  # just after it
    expected: float  # over every shuffle
    dealt: float

    @property
    def change(self) -> float:
        return self.dealt - self.expected


class Summary(Enum):
    """A game in a word."""

    WELL_PLAYED = auto()  # no move cost much, and luck did not decide it
    UNLUCKY = auto()  # well played, and the redeals were bad
    LUCKY = auto()  # won, and the redeals were kind
    COSTLY = auto()  # there is a move to learn from
    WON_ANYWAY = auto()  # the same, in a win
    PLAIN = auto()  # there was hardly a choice to get wrong


@dataclass(frozen=True)
class Analysis:
    chances: tuple[float, ...]  # by place
    luck: tuple[Luck, ...]
    costly: tuple[Judgement, ...] = ()  # up to three, the costliest first; none until it is settled
    quality: int | None = None  # from 0 to 100; None until it is settled, or if there was hardly a choice
    summary: Summary | None = None  # None until it is settled
