"""The coach at a table: in a game when it is turned on, and in a puzzle once that is lost."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial

from gaps.core.position import Position
from gaps.core.puzzles.puzzle import OwnMistake
from gaps.language import tr
from gaps.play import helping
from gaps.play.coach import Coach
from gaps.play.events import Event, Moved
from gaps.play.playthrough import GamePlaythrough
from gaps.play.puzzle_playthrough import PuzzlePlaythrough
from gaps.play.second_chances import SecondChanceJudge, SecondChances
from gaps.play.wording import review, spoken
from gaps.play.wording.names import card_name
from gaps.play.wording.table import Message, Tone
from gaps.solver.advice import Verdict
from gaps.solver.analysis import Judgement
from gaps.ui.modes.parts import explanation
from gaps.ui.modes.parts.hinting import Hinting
from gaps.ui.modes.parts.pin import Pin
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Mode, Part
from gaps.ui.style.layout import Grid
from gaps.ui.widgets.commands import Action, Command, Tool


class _Explaining(Part, ABC):
    """Shows what a move cost, the way back, and the better move."""

    def __init__(self, mode: Mode, playthrough: GamePlaythrough, hinting: Hinting) -> None:
        self.coach = Coach(playthrough, mode.session.hints)
        self._mode, self._playthrough, self._hinting = mode, playthrough, hinting

    @property
    @abstractmethod
    def may_speak(self) -> bool:
        """Whether the table is free for what the coach has to say."""

    @property
    def _ahead(self) -> Judgement | None:
        return self.coach.taken_back if self.may_speak else None

    @property
    def _told(self) -> Judgement | None:
        return self.coach.mistake if self.may_speak else None

    def offer(self) -> Command | None:
        """Return the way back to the mistake, or from there to the chapter about it."""
        if mistake := self.coach.taken_back:
            return explanation.practise(self._mode.shell, mistake)
        return Action.TAKE_BACK.does(self.coach.take_back) if self.coach.mistake else None

    def message(self, remark: Message) -> Message | None:
        if mistake := self._ahead:
            return Message(review.takeaway(mistake), Tone.HELP)
        if mistake := self._told:
            harm = review.harm(mistake) if mistake.is_proved else ""
            return Message(f"{review.warning(mistake)} {harm}".strip(), Tone.WARNING)
        return None

    def aside(self) -> str:
        if mistake := self._ahead:
            return f"{review.better(mistake)} {spoken.route(mistake.position.board, mistake.better)}"
        return ""

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        if mistake := self._ahead:
            explanation.draw_choice(canvas, grid, self._mode.table, mistake.move, mistake.better)
        elif mistake := self._told:  # in a game it gives no answer away until it is asked
            shown = mistake if mistake.is_proved else replace(mistake, explanation=None)
            explanation.draw_harm(canvas, grid, self._mode.table, shown)


class Coaching(_Explaining):
    """A game's coach."""

    def __init__(self, mode: Mode, playthrough: GamePlaythrough, hinting: Hinting, pin: Pin) -> None:
        super().__init__(mode, playthrough, hinting)
        self._attempt, self._settings, self._pin = playthrough.attempt, mode.settings, pin
        self._second_chances = SecondChances(mode.session.store, self._attempt)

    @property
    def is_on(self) -> bool:
        return self._settings.coach and self._attempt.help.coach

    @property
    def may_speak(self) -> bool:
        """It makes way for what the player has asked for since."""
        return self.is_on and not (self._hinting.is_asked or self._pin.card or self._pin.is_choosing)

    @property
    def _is_coming(self) -> bool:
        return self._settings.coach and not self.is_on and helping.coach_starts_unasked(self._attempt)

    def tool(self) -> Tool:
        is_on = self.is_on or self._is_coming
        label = tr("Turn the coach off") if is_on else tr("Turn the coach on")
        turn = Action.COACH.does(partial(self._turn, not is_on), label=label)
        return turn, tr("Speaks up after a costly move; counts as help")

    def react(self, event: Event) -> None:
        if isinstance(event, Moved) and self._is_coming and not self._attempt.is_over:
            self._playthrough.take_coaching()

    def update(self, seconds: float, motion: float) -> None:
        if self.is_on:
            self.coach.update()
            if mistake := self.coach.mistake:
                self._second_chances.keep(mistake)

    def message(self, remark: Message) -> Message | None:
        if self._is_coming and remark.tone is not Tone.NEWS and not self._hinting.is_asked:
            notice = tr("The coach joins at your next move, and counts as help. Tools can turn it off.")
            return Message(notice, Tone.NEWS)
        return super().message(remark)

    def _turn(self, on: bool) -> None:
        self._settings.coach = on
        self._mode.shell.announce(tr("The coach is on.") if on else tr("The coach is off."))
        if on:
            self._playthrough.take_coaching()


class PuzzleJudge(_Explaining):
    """Says when a puzzle is lost, and why. It looks into nothing before that, so it gives nothing away."""

    def __init__(self, mode: Mode, playthrough: PuzzlePlaythrough, hinting: Hinting) -> None:
        super().__init__(mode, playthrough, hinting)
        puzzle, hints = playthrough.puzzle, mode.session.hints
        self._own = own = puzzle if isinstance(puzzle, OwnMistake) else None
        self._second = SecondChanceJudge(own, playthrough.game, hints) if own else None
        self.asks_one_move = bool(own and own.is_costly)  # which need not win the round
        if not self.asks_one_move:
            hints.note_win(playthrough.game.position_at(0), puzzle.line)
        self._lost_at: Position | None = None

    @property
    def moving(self) -> bool:
        return bool(self._second and self._second.is_judging)

    @property
    def is_bettered(self) -> bool:
        """Whether a better move has been found for the player's own mistake."""
        return bool(self._second and self._second.is_solved)

    @property
    def is_lost(self) -> bool:
        position, hint = self._playthrough.position, self._hinting.assistant.hint
        if self._second and (self.asks_one_move or self._second.is_solved is False):
            return self._second.is_solved is False
        is_proved = bool(hint and hint.verdict is Verdict.UNWINNABLE)
        return not position.board.is_won and (position.is_at_a_standstill or is_proved)

    @property
    def may_speak(self) -> bool:
        """Where the puzzle was lost, and where the player has asked to be taken back to."""
        is_there = self._playthrough.position == self._lost_at or bool(self.coach.taken_back)
        return is_there and (self.is_lost or not self._hinting.is_asked)

    def offer(self) -> Command | None:
        return super().offer() if self._ahead or self._told else None

    def update(self, seconds: float, motion: float) -> None:
        if self._second:
            self._second.update()
        if self.is_lost and not self.asks_one_move:
            self._lost_at = self._playthrough.position
            self.coach.look_back()

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        if self._own and not (self._playthrough.game.place or self._ahead):
            explanation.draw_choice(canvas, grid, self._mode.table, self._own.move)
        super().draw_marks(canvas, grid)

    def message(self, remark: Message) -> Message | None:
        if self._own and not (self._playthrough.game.place or self._ahead or self._hinting.is_asked):
            return Message(tr("You moved the {card} here.", card=card_name(self._own.move.card)))
        if explained := super().message(remark):
            return explained
        if self._second and self.asks_one_move and self._second.move:
            return _answer(self._second)
        if self.is_lost:
            return Message(tr("It cannot be solved from here. Undo, or play again."), Tone.WARNING)
        is_quiet = remark.tone is Tone.QUIET and not (self._hinting.is_asked or self._hinting.finish_button())
        return _answer(self._second) if self._second and is_quiet else None


def _answer(judge: SecondChanceJudge) -> Message | None:
    """Return the answer to the move that was made in a second chance."""
    if judge.is_solved is None:
        return Message(tr("Checking your move…")) if judge.is_judging else None
    if (mistake := judge.judgement) and judge.move:
        if judge.is_solved:
            return Message(review.retry(mistake, judge.move), Tone.NEWS)
        return Message(f"{tr('Not that one.')} {review.takeaway(mistake)}", Tone.WARNING)
    return Message(tr("Well played: that is a better move."), Tone.NEWS) if judge.is_solved else None
