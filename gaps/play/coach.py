"""The live verdict on a round: the review of a game that is still being played."""

from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.play.playthrough import GamePlaythrough
from gaps.solver.advice import Verdict
from gaps.solver.client.hints import Hints
from gaps.solver.client.review import Mistake, Review


class Coach:
    def __init__(self, playthrough: GamePlaythrough, hints: Hints) -> None:
        self._playthrough, self._game, self._hints = playthrough, playthrough.game, hints
        self._review = Review(self._game, hints)
        self._taken_back: Mistake | None = None
        self._told: tuple[Position, Position] | None = None  # before a mistake, and where it came to light

    @property
    def review(self) -> Review:
        self._review.follow()
        return self._review

    @property
    def mistake(self) -> Mistake | None:
        """What lost this round, once it is known to be lost: one of its moves, or a needless redeal."""
        review = self.review
        if review.verdict_at(self._game.place) is not Verdict.UNWINNABLE:
            return None
        *earlier, this = review.rounds
        redeals = (each.mistake for each in earlier[-1:] if each.mistake and each.mistake.place == each.last)
        return next(redeals, None) if this.lost_at_deal else this.mistake

    @property
    def mistake_told(self) -> Mistake | None:
        """Only just after it, and where it came to light: a lost round may be played on for its redeal."""
        mistake, game = self.mistake, self._game
        if mistake and (game.place == mistake.place + 1 or self._told == (mistake.position, game.position)):
            return mistake
        return None

    @property
    def mistake_ahead(self) -> Mistake | None:
        """The one that the player has just been taken back to."""
        mistake, game = self._taken_back, self._game
        return mistake if mistake and (mistake.place, mistake.move) == (game.place, game.next_step) else None

    def update(self) -> None:
        review, game = self.review, self._game
        if review.verdict_at(game.place) is Verdict.UNKNOWN:
            # A move that leaves a known win is often a mistake, and a search for a hint is slow to prove it.
            if isinstance(game.last_step, Move) and review.verdict_at(game.place - 1) is Verdict.WINNABLE:
                review.judge(game.position)
            if not review.is_judging:
                self._hints.think()
        self._review.focus(self._game.place)
        self._review.update()
        if (mistake := self.mistake) and not (self._told and self._told[0] == mistake.position):
            self._told = mistake.position, self._game.position

    def take_back(self) -> None:
        """That shows the better move, which is a hint."""
        if mistake := self.mistake:
            self._taken_back, self._told = mistake, None
            self._playthrough.take_hint()
            self._playthrough.rewind(mistake.place)
