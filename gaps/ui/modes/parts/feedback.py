"""The sounds of play, and the words that pop up over a card."""

from gaps.play.events import Event, Moved
from gaps.ui.scenes.mode import Mode, Part
from gaps.ui.table import flourish


class Feedback(Part):
    def __init__(self, mode: Mode) -> None:
        self._mode = mode

    def react(self, event: Event) -> None:
        mode = self._mode
        for sound in flourish.sounds_of(event):
            mode.shell.sound(sound)
        if isinstance(event, Moved):
            flourish.announce(mode.table.view.effects, event, mode.settings.hide_score)
