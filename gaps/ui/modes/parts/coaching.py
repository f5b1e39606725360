"""The coach at a table: in a game when it is turned on, and in a puzzle once that is lost."""

from abc import ABC, abstractmethod
from functools import partial

from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.core.puzzles import OwnMistake
from gaps.language import tr
from gaps.play import helping
from gaps.play.coach import Coach
from gaps.play.events import Ended, Event, Moved, Redealt
from gaps.play.mending import Mending
from gaps.play.playthrough import GamePlaythrough
from gaps.play.puzzle_playthrough import PuzzlePlaythrough
from gaps.play.second_chances import SecondChances
from gaps.play.wording import mistakes, trials, verdicts
from gaps.play.wording.table import Message, Tone
from gaps.solver.advice import Verdict
from gaps.solver.client.review import Mistake
from gaps.ui.modes.parts import explanation
from gaps.ui.modes.parts.help import Help
from gaps.ui.modes.parts.pin import Pin
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Mode, Part
from gaps.ui.scenes.tray import Tool
from gaps.ui.style.layout import Grid
from gaps.ui.widgets.commands import Action, Command


class _Explaining(Part, ABC):
    """Shows why the round is lost, the way back, and the better move."""

    def __init__(self, mode: Mode, playthrough: GamePlaythrough, help: Help) -> None:
        self.coach = Coach(playthrough, mode.session.hints)
        self._mode, self._playthrough, self._help = mode, playthrough, help

    @property
    @abstractmethod
    def may_speak(self) -> bool: ...

    @property
    def _ahead(self) -> Mistake | None:
        return self.coach.mistake_ahead if self.may_speak else None

    @property
    def _told(self) -> Mistake | None:
        return self.coach.mistake_told if self.may_speak else None

    def offer(self) -> Command | None:
        """Return the way back to the mistake, or from there to the chapter about it."""
        if mistake := self.coach.mistake_ahead:
            return explanation.practise(self._mode.shell, mistake)
        return Action.TAKE_BACK.does(self.coach.take_back) if self.coach.mistake else None

    def message(self, remark: Message) -> Message | None:
        if mistake := self._ahead:
            return Message(mistakes.better(mistake.position, mistake.line), Tone.HELP)
        if mistake := self._told:
            game = self._playthrough.game
            if game.place == mistake.place + 1:
                return Message(mistakes.after(mistake), Tone.WARNING)
            return Message(mistakes.looking_back(mistake, game.cut_at(mistake.place + 1).moves), Tone.WARNING)
        return None

    def aside(self) -> str:
        return mistakes.ring(self._told.why) if self._told else ""

    def suggestion(self) -> Move | None:
        return self._ahead.line[0] if self._ahead else None

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        cards = self._mode.table.view.cards
        if mistake := self._ahead:
            explanation.draw_played(canvas, grid, cards, mistake)
        elif mistake := self._told:
            explanation.draw_harm(canvas, grid, cards, self._playthrough.position, mistake)


class Coaching(_Explaining):
    """A game's coach. While it is off, it still gets the review ready."""

    def __init__(self, mode: Mode, playthrough: GamePlaythrough, help: Help, pin: Pin) -> None:
        super().__init__(mode, playthrough, help)
        self._attempt, self._settings, self._pin = playthrough.attempt, mode.settings, pin
        self._second_chances = SecondChances(mode.session.store, self._attempt)

    @property
    def is_on(self) -> bool:
        return self._settings.coach and self._attempt.help.coach

    @property
    def may_speak(self) -> bool:
        """It makes way for what the player has asked for since."""
        return self.is_on and not (self._help.is_asked or self._pin.card or self._pin.is_choosing)

    @property
    def _is_coming(self) -> bool:
        return self._settings.coach and not self.is_on and helping.coach_starts_unasked(self._attempt)

    def tool(self) -> Tool:
        is_on = self.is_on or self._is_coming
        label = tr("Turn the coach off") if is_on else tr("Turn the coach on")
        turn = Action.COACH.does(partial(self._turn, not is_on), label=label)
        return turn, tr("Says if you can still win; counts as help")

    def enter(self) -> None:
        game = self._attempt.game
        is_round_over = self._attempt.is_over or not game.position.legal_moves
        if rounds := game.round if is_round_over else game.round - 1:
            self.coach.review.look_back(rounds)
        else:
            self._mode.session.hints.idle_task = None

    def react(self, event: Event) -> None:
        if isinstance(event, Moved) and self._is_coming and not self._attempt.is_over:
            self._playthrough.take_coaching()
        if isinstance(event, Ended | Redealt) or not self._playthrough.position.legal_moves:
            self.enter()

    def update(self, seconds: float, motion: float) -> None:
        if self.is_on:
            self.coach.update()
            if mistake := self.coach.mistake:
                self._second_chances.keep(mistake)

    def message(self, remark: Message) -> Message | None:
        if self._is_coming and remark.tone is not Tone.NEWS and not self._help.is_asked:
            notice = tr("The coach joins at your next move, and counts as help. Tools can turn it off.")
            return Message(notice, Tone.NEWS)
        return super().message(remark)

    def aside(self) -> str:
        if not self.is_on:
            return ""
        review, place = self.coach.review, self._attempt.game.place
        is_looking = review.verdict_at(place) is Verdict.UNKNOWN and not (
            verdicts.round_at(review, place).is_settled or review.failed
        )
        standing = "" if is_looking else tr("Coach: {verdict}", verdict=verdicts.standing(review, place))
        return f"{super().aside()} {standing}".strip()

    def _turn(self, on: bool) -> None:
        self._settings.coach = on
        self._mode.shell.announce(tr("The coach is on.") if on else tr("The coach is off."))
        if on:
            self._playthrough.take_coaching()


class PuzzleJudge(_Explaining):
    """Says when a puzzle is lost, and why. It looks into nothing before that, so it gives nothing away."""

    def __init__(self, mode: Mode, playthrough: PuzzlePlaythrough, help: Help) -> None:
        super().__init__(mode, playthrough, help)
        puzzle, hints = playthrough.puzzle, mode.session.hints
        hints.note_win(playthrough.game.position_at(0), puzzle.line)
        self._mending = Mending(puzzle, playthrough.game, hints) if isinstance(puzzle, OwnMistake) else None
        self._lost_at: Position | None = None

    @property
    def moving(self) -> bool:
        return bool(self._mending and self._mending.is_judging)

    @property
    def is_mended(self) -> bool:
        """Whether a better move has been found for the player's own mistake."""
        return bool(self._mending and self._mending.is_mended)

    @property
    def is_lost(self) -> bool:
        position, hint = self._playthrough.position, self._help.assistant.hint
        verdicts = hint and hint.verdict, self._mending and self._mending.verdict
        is_stuck = not position.legal_moves or position.goes_round
        return not position.board.is_won and (is_stuck or Verdict.UNWINNABLE in verdicts)

    @property
    def may_speak(self) -> bool:
        """Where the puzzle was lost, and where the player has asked to be taken back to."""
        is_there = self._playthrough.position == self._lost_at or bool(self.coach.mistake_ahead)
        return is_there and (self.is_lost or not self._help.is_asked)

    def offer(self) -> Command | None:
        return super().offer() if self._ahead or self._told else None

    def update(self, seconds: float, motion: float) -> None:
        if self._mending:
            self._mending.update()
        if self.is_lost:
            if (position := self._playthrough.position) != self._lost_at:
                self.coach, self._lost_at = Coach(self._playthrough, self._mode.session.hints), position
            self.coach.update()

    def message(self, remark: Message) -> Message | None:
        if explained := super().message(remark):
            return explained
        if self.is_lost:
            return Message(tr("It cannot be solved from here. Undo, or play again."), Tone.WARNING)
        is_quiet = remark.tone is Tone.QUIET and not (self._help.is_asked or self._help.finish_button())
        return trials.judgement(self._mending) if self._mending and is_quiet else None
