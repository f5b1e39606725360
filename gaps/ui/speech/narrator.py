"""Says what has changed, once a frame, and answers the reading keys."""

import sys
from contextlib import suppress

from gaps.language import tr
from gaps.play.wording import spoken
from gaps.store.settings import Settings
from gaps.ui.scenes.dialog import tell
from gaps.ui.scenes.play import PlayScene
from gaps.ui.shell.stack import SceneStack
from gaps.ui.speech.finder import Finder
from gaps.ui.speech.page_reader import PageReader
from gaps.ui.speech.phrases import as_speech
from gaps.ui.speech.speaker import Speaker
from gaps.ui.speech.table_reader import TableReader
from gaps.ui.system.voice import VoiceError
from gaps.ui.widgets import caps
from gaps.ui.widgets.commands import ARROWS, CANCELLING, READING_ANYWHERE, TABS, Action

_ROWS = (Action.READ_ROW_A, Action.READ_ROW_B, Action.READ_ROW_C, Action.READ_ROW_D)
_AT_A_TABLE = (*_ROWS, Action.READ_GAPS, Action.READ_MOVES, Action.FIND_CARD)
_STEERING = (*ARROWS, *TABS, Action.STEP_BACK, Action.STEP_ON)


class Narrator:
    def __init__(self, shell: SceneStack, settings: Settings, speaker: Speaker) -> None:
        self._shell, self._settings, self._speaker = shell, settings, speaker
        self._reader: PageReader | TableReader = PageReader(shell.front)
        self._is_new, self._has_told_keys = True, False
        self._finder: Finder | None = None
        self._waiting = [tr("Speech is on. 9 lists the reading keys.")]
        self._prompted, self._steered = True, False
        shell.on_toast = self._waiting.append

    def close(self) -> None:
        self._shell.on_toast = None
        if isinstance(self._reader, TableReader):
            self._reader.close()
        with suppress(VoiceError):
            self._speaker.say(tr("Speech is off."), interrupt=True)

    def interrupt(self) -> None:
        """The player has acted."""
        self._prompted = True

    def type(self, character: str) -> bool:
        self.interrupt()
        if finder := self._finder:
            self._waiting.append(finder.answer(character))
            self._finder = None if finder.is_done else finder
        return bool(finder)

    def act(self, action: Action) -> bool:
        if action in CANCELLING and self.type(""):
            return True
        self._prompted, self._steered, self._finder = True, action in _STEERING, None
        self._follow_the_scene()
        at_a_table = isinstance(self._reader, TableReader)
        if is_reading := action in READING_ANYWHERE or (at_a_table and action in _AT_A_TABLE):
            self._waiting += self._read(action)
        return is_reading

    def update(self, seconds: float) -> None:
        self._follow_the_scene()
        reader, prompted, interrupt = self._reader, self._prompted, self._prompted
        if isinstance(reader, TableReader):
            interrupt |= reader.has_moved  # a game that plays itself would outrun the voice
            self._waiting += reader.happenings(prompted)
        self._waiting += [part for part in reader.news(seconds, prompted) if part not in self._waiting]
        if isinstance(reader, TableReader) and self._waiting and not self._has_told_keys:
            self._waiting.append(_moving_about())
            self._has_told_keys = True
        if self._steered and not self._waiting:
            self._waiting += [focus] if (focus := reader.focus()) else reader.state()
        self._say(self._waiting, interrupt)
        self._waiting.clear()
        self._prompted = self._steered = False

    def _follow_the_scene(self) -> None:
        while self._shell.front.is_interlude:
            self._shell.pop()  # or the next key would be spent on skipping a deal
        front = self._shell.front
        if front is self._reader.scene and not self._is_new:
            return
        if isinstance(self._reader, TableReader):
            self._waiting += self._reader.happenings(self._prompted)
            self._reader.close()
        self._reader = TableReader(front) if isinstance(front, PlayScene) else PageReader(front)
        self._finder, self._is_new = None, False

    def _read(self, action: Action) -> list[str]:
        reader = self._reader
        if action is Action.READ_AGAIN:
            return self._speaker.last_words
        if action is Action.READ_HELP:
            return [
                *(
                    tr(each.meaning)
                    for each in Action
                    if each.meaning and each in _AT_A_TABLE + READING_ANYWHERE
                ),
                _moving_about(),
            ]
        if action is Action.READ_STATE:
            return reader.state()
        if action is Action.READ_CONTROLS:
            return reader.controls()
        assert isinstance(reader, TableReader)
        position = reader.scene.mode.table.playthrough.position
        if action in _ROWS:
            return [spoken.row(position.board, _ROWS.index(action))]
        if action is Action.FIND_CARD:
            self._finder = Finder(reader.scene.mode.table)
            return [self._finder.question()]
        return [spoken.gaps(position) if action is Action.READ_GAPS else reader.moves()]

    def _say(self, parts: list[str], interrupt: bool) -> None:
        try:
            self._speaker.say(as_speech(parts), interrupt)
        except VoiceError as error:
            self._settings.speech = False
            tell(self._shell, tr("Gaps cannot speak"), str(error))
            print(f"gaps: {error}", file=sys.stderr)  # where a screen reader can get at it


def _moving_about() -> str:
    if caps.device() is caps.Device.GAMEPAD:
        return tr(
            "The pad moves the cursor, and A plays. LB and RB go to the cards that can move."
            " The right stick reads."
        )
    return tr("Arrows move the cursor, and Enter clicks. Tab goes to the next card that can move.")
