"""A walk to and fro through a game that was played. It is on a copy, so nothing tried changes the game."""

from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.core.moves import Move, Step
from gaps.play.playthrough import GamePlaythrough


class Walk:
    def __init__(self, game: Game, place: int) -> None:
        self.played, self.last = game.cut_at(game.place), game.place
        self.playthrough = GamePlaythrough(Attempt(self.played.cut_at(self.last)))
        self.playthrough.game.go_to(place)
        self.revealed: tuple[Move, ...] = ()  # what is left of a winning line on show
        self._fork: int | None = None  # where the table left the game that was played

    @property
    def place(self) -> int:
        """In the game that was played."""
        return self.playthrough.game.place if self._fork is None else self._fork

    @property
    def is_on_path(self) -> bool:
        return self._fork is None

    @property
    def next_step(self) -> Step | None:
        if self.revealed:
            return self.revealed[0]
        return self.playthrough.game.next_step if self.is_on_path else None

    def play(self, step: Step) -> None:
        """Any move but the one that was played is a try."""
        game = self.playthrough.game
        if self.is_on_path and step != game.next_step:
            self._fork = game.place
        self.revealed = self.revealed[1:] if self.revealed[:1] == (step,) else ()
        self.playthrough.play(step)

    def go_to(self, place: int) -> None:
        self.revealed = ()
        if not self.is_on_path:
            self._fork = None
            self.playthrough.turn_to(self.played.cut_at(self.last), place)
        elif place != self.place:
            self.playthrough.rewind(place)

    def step_back(self) -> None:
        place = self.playthrough.game.place
        if self.is_on_path or place - 1 == self._fork:
            self.go_to(max(place - 1, 0))
        else:
            self.revealed = ()
            self.playthrough.undo()
