"""Steps to and fro through a game that was played, and along other lines from it. It works on a copy."""

from enum import Enum, auto

from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.core.moves import Move, Step
from gaps.play.playthrough import GamePlaythrough


class Line(Enum):
    """Which line of play the table shows."""

    GAME = auto()
    COMPARISON = auto()  # where a costly move was played, with the better line ahead
    BETTER = auto()  # a typical one after the better move
    PLAYED = auto()  # and after the costly one
    OWN = auto()  # the player is trying moves


class Replay:
    """A place in a game, and how far the table has gone from there along some line."""

    def __init__(self, game: Game) -> None:
        self.played = game.cut_at(game.place)
        self.playthrough = GamePlaythrough(Attempt(game.cut_at(game.place)))
        self.line = Line.GAME
        self.place = game.place  # in the game that was played

    @property
    def depth(self) -> int:
        """The steps that the table has gone since it left the game."""
        return self.playthrough.game.place - self.place

    def go_to(self, place: int) -> None:
        """Show a place in the game."""
        if (self.line, self.place) != (Line.GAME, place):
            self.line, self.place = Line.GAME, place
            self.playthrough.turn_to(self.played.cut_at(self.played.place), place)

    def branch(self, line: Line, steps: tuple[Step, ...]) -> None:
        """Lay other steps ahead of this place. The first is played at once, except in a comparison."""
        game, self.line = self.played.cut_at(self.place), line
        for step in steps:
            game.play(step)
        self.playthrough.turn_to(game, self.place + (line is not Line.COMPARISON))

    def play(self, step: Step) -> None:
        """Take a step. Any but the next of the line on show begins a line of the player's own."""
        if step != self.playthrough.game.next_step:
            self.line = Line.OWN
        elif self.line is Line.COMPARISON:
            self.line = Line.BETTER
        self.place += self.line is Line.GAME
        if isinstance(step, Move):
            self.playthrough.play(step)
        else:  # with no show of shuffling
            self.playthrough.rewind(self.playthrough.game.place + 1)

    def step_back(self) -> None:
        """Take a step back, and from a line's first step return to the game."""
        if self.depth > 1:
            self.playthrough.undo()
        else:
            self.go_to(max(self.place - (self.line is Line.GAME), 0))
