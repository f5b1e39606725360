"""The coach at the table of a game or a puzzle: why the round is lost, the way back, and the better move."""

from gaps.core.moves import Move
from gaps.play.coach import Coach
from gaps.play.playthrough import GamePlaythrough
from gaps.play.wording import mistakes
from gaps.play.wording.table import Message, Tone
from gaps.solver.client.hints import Hints
from gaps.ui.modes.parts import explanation
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Routes
from gaps.ui.style.layout import Grid
from gaps.ui.table.card_table import CardTable
from gaps.ui.widgets.commands import Action, Command


class Coaching:
    """A mode calls each of these from its own method of the same purpose."""

    def __init__(self, playthrough: GamePlaythrough, hints: Hints, go: Routes) -> None:
        self.coach = Coach(playthrough, hints)
        self._playthrough, self._go = playthrough, go

    @property
    def is_explaining(self) -> bool:
        return bool(self.coach.mistake_told or self.coach.mistake_ahead)

    def update(self) -> None:
        self.coach.update()

    def message(self) -> Message | None:
        if mistake := self.coach.mistake_ahead:
            return Message(mistakes.better(mistake.position, mistake.line), Tone.HELP)
        if mistake := self.coach.mistake_told:
            game = self._playthrough.game
            if game.place == mistake.place + 1:
                return Message(mistakes.after(mistake), Tone.WARNING)
            return Message(mistakes.looking_back(mistake, game.cut_at(mistake.place + 1).moves), Tone.WARNING)
        return None

    def aside(self) -> str:
        mistake = self.coach.mistake_told
        return mistakes.ring(mistake.why) if mistake else ""

    def offer(self) -> Command | None:
        if mistake := self.coach.mistake_ahead:
            return explanation.practise(self._go, mistake)
        return Action.TAKE_BACK.does(self.coach.take_back) if self.coach.mistake else None

    def suggestion(self) -> Move | None:
        mistake = self.coach.mistake_ahead
        return mistake.line[0] if mistake else None

    def draw(self, canvas: Canvas, grid: Grid, cards: CardTable) -> None:
        if mistake := self.coach.mistake_ahead:
            explanation.draw_played(canvas, grid, cards, mistake)
        elif mistake := self.coach.mistake_told:
            explanation.draw_harm(canvas, grid, cards, self._playthrough.position, mistake)
