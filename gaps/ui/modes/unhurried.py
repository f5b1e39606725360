"""What the modes with time to think have in common: a nudge, and marks to think with."""

from functools import partial

from gaps.core.cards import Card
from gaps.language import tr
from gaps.play.assistant import Detail, Errand
from gaps.play.notes import Marks, Notes
from gaps.play.playthrough import GamePlaythrough
from gaps.play.wording import reasons
from gaps.play.wording.table import Message, Tone
from gaps.solver.client.hints import Hints
from gaps.store.settings import Settings
from gaps.ui.modes.assisted import AssistedMode
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.tray import Tool, TrayScene
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Grid
from gaps.ui.table import aids
from gaps.ui.widgets.commands import Action, Command


class UnhurriedMode(AssistedMode):
    def __init__(
        self, shell: Shell, go: Routes, settings: Settings, playthrough: GamePlaythrough, hints: Hints
    ) -> None:
        super().__init__(shell, go, settings, playthrough, hints)
        self.playthrough = playthrough
        self.notes = Notes(playthrough)

    def help_commands(self) -> list[Command]:
        return [
            Action.NUDGE.does(self._nudge),
            self.hint_command(),
            Action.TOOLS.does(lambda: self.shell.push(TrayScene(self.shell, self.tools()))),
        ]

    def tools(self) -> list[Tool]:
        notes, place = self.notes, self.notes.bookmark
        is_away = place not in (None, self.playthrough.game.place)
        mark = "" if place is None else tr("Back to the bookmark") if is_away else tr("Take the bookmark out")
        return [
            (
                Action.PIN.does(
                    partial(self._pin, None), label=tr("Take the pin out") if notes.pinned else ""
                ),
                tr("See the chain of cards in its way"),
            ),
            (Action.SUIT.does(partial(notes.light_suit, None)), tr("Each in turn, and then none")),
            (Action.BOOKMARK.does(self._use_bookmark, label=mark), tr("Try a line, then come back")),
        ]

    def commands(self) -> list[Command]:
        """From the keyboard, a pin or a light goes to the card that is pointed at."""
        cell = self.table.pointed
        card = None if cell is None else self.playthrough.game.board[cell]
        aimed = [
            Action.PIN.does(partial(self._pin, card)),
            Action.SUIT.does(partial(self.notes.light_suit, card)),
        ]
        return super().commands() + aimed + [command for command, _ in self.tools()]

    def claim(self, cell: int) -> bool:
        card = self.playthrough.game.board[cell]
        if claimed := self.notes.is_pinning:
            self._pin(card)
        return claimed

    def marks(self) -> Marks:
        return Marks(self.notes.pinned, self.notes.suit)

    def remark(self) -> Message:
        notes, remark = self.notes, super().remark()
        if notes.is_pinning:
            return Message(tr("Choose a card to pin."), Tone.HELP)
        if remark.tone is Tone.QUIET and notes.pinned and (chain := notes.chain):
            return Message(reasons.blocked(notes.pinned, chain))
        return remark

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        notes, hint, cards = self.notes, self.assistant.hint, self.table.view.cards
        if notes.suit:
            aids.draw_shade(canvas, grid, cards, (card for card in cards.poses if card.suit != notes.suit))
        if notes.pinned and (chain := notes.chain):
            in_order = chain.cards[::-1] if chain.way else chain.cards  # as they are played, if they can be
            aids.draw_chain(canvas, grid, cards, (notes.pinned, *in_order))
        if hint and hint.line and self.assistant.detail is Detail.GAP:
            aids.draw_beacon(canvas, grid, hint.line[0].cell)
        super().draw_marks(canvas, grid)

    def _nudge(self) -> None:
        if self.assistant.hint:
            self.assistant.detail = max(self.assistant.detail, Detail.GAP)
        else:
            self.send(Errand.HINT, Detail.GOAL)

    def _pin(self, card: Card | None) -> None:
        self.table.let_go()
        self.assistant.dismiss()
        self.notes.pin(card)

    def _use_bookmark(self) -> None:
        before = self.notes.bookmark
        self.notes.use_bookmark()
        if before != self.notes.bookmark:
            self.shell.toast(
                tr("Bookmark set: use it again to come back") if before is None else tr("Bookmark taken out")
            )
