"""A pin on a card, which shows the cards in its way. It gives no answer, so it is not counted as help."""

from functools import partial

from gaps.core.blockers import blockers
from gaps.core.cards import Card
from gaps.language import tr
from gaps.play.wording import reasons
from gaps.play.wording.names import card_title
from gaps.play.wording.table import Message, Tone
from gaps.ui.modes.parts.hinting import Hinting
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Mode, Part
from gaps.ui.style.layout import Grid, Point
from gaps.ui.table import aids
from gaps.ui.widgets.commands import Action, Command, Tool


class Pin(Part):
    """Follows one card, and marks those that block it."""

    def __init__(self, mode: Mode, hinting: Hinting) -> None:
        self.card: Card | None = None
        self.is_choosing = False  # the next card clicked is pinned, not played
        self._mode, self._hinting = mode, hinting

    def tool(self) -> Tool:
        """Return the tray's tool, which asks for a card or takes the pin out."""
        label = tr("Take the pin out") if self.card else ""
        return Action.PIN.does(partial(self._pin, None), label=label), tr("See which cards are in its way")

    def command(self) -> Command:
        """Return the key, which pins the card that is pointed at."""
        return Action.PIN.does(partial(self._pin, self._mode.table.pointed))

    def click(self, at: Point) -> bool:
        cell = self._mode.grid.cell_at(at)
        if is_chosen := self.is_choosing and cell is not None:
            self._pin(cell)
        return is_chosen

    def message(self, remark: Message) -> Message | None:
        if self.is_choosing:
            return Message(tr("Choose a card to pin."), Tone.HELP)
        return Message(self.aside()) if self.card and remark.tone is Tone.QUIET else None

    def aside(self) -> str:
        if not self.card:
            return ""
        blocked = reasons.blocked(self.card, blockers(self._mode.playthrough.position, self.card))
        return " ".join([tr("Pinned: {card}.", card=card_title(self.card)), blocked])

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        if self.card:
            chain = blockers(self._mode.playthrough.position, self.card)
            in_order = chain.cards[::-1] if chain.way else chain.cards  # as they are played, if they can be
            aids.draw_pin(canvas, grid, self._mode.table.view.cards, self.card, in_order)

    def _pin(self, cell: int | None) -> None:
        """Pin the card there, or unpin it. With no card and no pin, the next one clicked gets it."""
        card, before = None if cell is None else self._mode.playthrough.game.board[cell], self.card
        self._mode.table.let_go()
        self._hinting.assistant.dismiss()
        self.is_choosing = not (card or before or self.is_choosing)
        self.card = None if card == before else card
        if before and not self.card:
            self._mode.shell.announce(tr("The pin is out."))
