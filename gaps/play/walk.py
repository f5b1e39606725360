"""A walk to and fro through a game that was played. It is on a copy, so nothing tried changes the game."""

from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.core.moves import Move, Step
from gaps.play.playthrough import GamePlaythrough
from gaps.solver.analysis import Judgement
from gaps.solver.client.review import Review


def _told_at(mistake: Judgement) -> int:
    """Just after a move, where its harm shows, but before a redeal."""
    return mistake.place + isinstance(mistake.move, Move)


class Walk:
    """It starts at the costliest move, once that is known, unless the player has set off."""

    def __init__(self, game: Game, review: Review) -> None:
        self._review = review
        self.played, self.last = game.cut_at(game.place), game.place
        self.playthrough = GamePlaythrough(Attempt(self.played.cut_at(self.last)))
        self.revealed: tuple[Step, ...] = ()  # what is left of a better line on show
        self._fork: int | None = None  # where the table left the game that was played
        self.is_opening = True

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

    @property
    def mistakes(self) -> list[Judgement]:
        return sorted(self._review.analysis.costly if self._review.analysis else (), key=_told_at)

    @property
    def mistake_ahead(self) -> Judgement | None:
        """The one that was played from here, or from where the player's try began."""
        return next((each for each in self.mistakes if each.place == self.place), None)

    @property
    def mistake_behind(self) -> Judgement | None:
        """The move that has just been played."""
        place = self.place if self.is_on_path else None
        return next((each for each in self.mistakes if each.place + 1 == _told_at(each) == place), None)

    def update(self) -> None:
        self._review.update()
        if self.is_opening and self._review.is_settled:
            self.go_to(
                _told_at(max(self.mistakes, key=lambda each: each.cost)) if self.mistakes else self.place
            )

    def play(self, step: Step) -> None:
        """Any move but the one that was played is a try."""
        game, self.is_opening = self.playthrough.game, False
        if self.is_on_path and step != game.next_step:
            self._fork = game.place
        self.revealed = self.revealed[1:] if self.revealed[:1] == (step,) else ()
        self.playthrough.play(step)

    def go_to(self, place: int) -> None:
        self.revealed, self.is_opening = (), False
        if not self.is_on_path:
            self._fork = None
            self.playthrough.turn_to(self.played.cut_at(self.last), place)
        elif place != self.place:
            self.playthrough.rewind(place)

    def go_to_next_mistake(self) -> None:
        """After the last, the first again."""
        later = [each for each in self.mistakes if each.place > self.place]
        self.go_to(_told_at((later or self.mistakes)[0]))

    def step_back(self) -> None:
        place = self.playthrough.game.place
        if self.is_on_path or place - 1 == self._fork:
            self.go_to(max(place - 1, 0))
        else:
            self.revealed = ()
            self.playthrough.undo()
