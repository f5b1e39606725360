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
from gaps.ui.speech.keys import Reading, moving_about
from gaps.ui.speech.page_reader import PageReader
from gaps.ui.speech.phrases import as_speech
from gaps.ui.speech.speaker import Speaker
from gaps.ui.speech.table_reader import TableReader
from gaps.ui.system.keyboard import ARROWS
from gaps.ui.system.voice import VoiceError

_STEERING = (*ARROWS, "tab", "shift+tab")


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

    def key(self, key: str) -> bool:
        self.interrupt()
        self._steered = key in _STEERING
        self._follow_the_scene()
        finder, self._finder = self._finder, None
        if finder and (len(key) == 1 or key == "esc"):
            self._waiting.append(finder.answer(key))
            self._finder = None if finder.is_done else finder
            return True
        reading = next((reading for reading in Reading if key in reading.keys), None)
        front = self._shell.front
        if not reading or (front.takes_typing and front.takes_digits):
            return False
        if reading.needs_table and not isinstance(self._reader, TableReader):
            return False
        self._waiting += self._read(reading, key)
        return True

    def update(self, seconds: float) -> None:
        self._follow_the_scene()
        reader, prompted, interrupt = self._reader, self._prompted, self._prompted
        if isinstance(reader, TableReader):
            interrupt |= reader.has_moved  # a game that plays itself would outrun the voice
            self._waiting += reader.happenings(prompted)
        self._waiting += [part for part in reader.news(seconds, prompted) if part not in self._waiting]
        if isinstance(reader, TableReader) and self._waiting and not self._has_told_keys:
            self._waiting.append(moving_about())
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

    def _read(self, reading: Reading, key: str) -> list[str]:
        reader = self._reader
        if reading is Reading.REPEAT:
            return self._speaker.last_words
        if reading is Reading.HELP:
            return [*(tr(each.meaning) for each in Reading), moving_about()]
        if reading is Reading.STATE:
            return reader.state()
        if reading is Reading.CONTROLS:
            return reader.controls()
        assert isinstance(reader, TableReader)
        position = reader.scene.mode.table.playthrough.position
        if reading is Reading.ROW:
            return [spoken.row(position.board, reading.keys.index(key))]
        if reading is Reading.FIND:
            self._finder = Finder(reader.scene.mode.table)
            return [self._finder.question()]
        return [spoken.gaps(position) if reading is Reading.GAPS else reader.moves()]

    def _say(self, parts: list[str], interrupt: bool) -> None:
        try:
            self._speaker.say(as_speech(parts), interrupt)
        except VoiceError as error:
            self._settings.speech = False
            tell(self._shell, tr("Gaps cannot speak"), str(error))
            print(f"gaps: {error}", file=sys.stderr)  # where a screen reader can get at it
