"""The sounds of play, and the words that pop up over a card."""

from gaps.core.moves import row_and_column
from gaps.play.events import Event, Moved, Rewound
from gaps.ui.scenes.mode import Mode, Part

_CHAIN_SOUNDS_FROM = 3  # cards home in a row


class Feedback(Part):
    """Answers each event with its sound and its words. The arcade has its own."""

    def __init__(self, mode: Mode) -> None:
        self._mode = mode

    def react(self, event: Event) -> None:
        if isinstance(event, Rewound):
            self._mode.shell.sound("undo")
        elif isinstance(event, Moved):
            self._sound_move(event)
            self._mode.table.view.effects.announce(event, self._mode.settings.hide_score)

    def _sound_move(self, moved: Moved) -> None:
        sound = self._mode.shell.sound
        sound("slide")
        if moved.cards_home > 0:
            row, _ = row_and_column(moved.move.cell)
            sound(f"home-{moved.after.board.runs[row]}")
            if moved.finishes_row:
                sound("row")
            if moved.chain >= _CHAIN_SOUNDS_FROM:
                sound("chain")
