"""Speech: says what has changed, once a frame, and answers the reading keys."""

import sys
from collections.abc import Callable
from contextlib import suppress

from gaps.language import tr
from gaps.ui.scenes.dialog import tell
from gaps.ui.shell.scene import Shell
from gaps.ui.speech.page_reader import PageReader, as_speech, how_to_steer
from gaps.ui.speech.speaker import Speaker, Voice, VoiceError
from gaps.ui.widgets.commands import ARROWS, CANCELLING, READING_A_TABLE, READING_ANYWHERE, TABS, Action

_TRIAL = 2.0  # seconds
_STEERING = (*ARROWS, *TABS, Action.STEP_BACK, Action.STEP_ON)


class Speech:
    """Follows the front scene for as long as the setting is on.

    A voice is native code, and its crash cannot be caught. So its first seconds are a trial, noted in the
    store: a trial that never ended turns speech off, or the same crash would end every start.
    """

    _speaker: Speaker  # from when speech is first turned on; it stays, or its last words would be cut off

    def __init__(self, shell: Shell, open_voice: Callable[[], Voice] | None) -> None:
        self._shell, self._store, self._open_voice = shell, shell.session.store, open_voice
        self._settings = self._store.settings
        self._reader: PageReader | None = None  # while speech is on
        self._waiting = shell.announcements  # what is to be said at the end of this frame
        self._has_acted = self._has_steered = self._has_told_keys = False
        self._trial_left, self._has_crashed = 0.0, self._settings.voice_on_trial
        self._settings.speech &= not self._has_crashed

    def interrupt(self) -> None:
        """Note that the player has acted, so that what is being said gives way."""
        self._has_acted = True

    def type(self, character: str) -> bool:
        """Return whether the character went to a search for a card."""
        if answer := self._reader.search(character) if self._reader else "":
            self._waiting.append(answer)
        return bool(answer)

    def act(self, action: Action) -> bool:
        """Return whether the action was speech's own, which nothing else should see."""
        if not self._reader:
            return False
        self._has_acted, self._has_steered = True, action in _STEERING
        was_searching = self._reader.search("")  # any action ends a search
        if was_searching and action in CANCELLING:
            lines = [was_searching]
        elif action is Action.READ_AGAIN:
            lines = self._speaker.last_words
        elif action is Action.READ_HELP:
            keys = [each for each in Action if each in READING_A_TABLE + READING_ANYWHERE and each.meaning]
            lines = [*(tr(each.meaning) for each in keys), how_to_steer()]
        else:
            lines = self._follow_the_scene().read(action)
        self._waiting += lines
        return bool(lines)

    def update(self, seconds: float) -> None:
        """Start or stop with the setting, and say what has changed since the last frame."""
        self._trial_left -= seconds
        if self._settings.voice_on_trial and self._trial_left <= 0:
            self.confirm_voice()
        if self._settings.speech:
            if not self._reader:
                self._start()
            self._say_news(seconds)
        elif self._reader:
            self._reader.close()
            self._reader = None
            with suppress(VoiceError):
                self._speaker.say(tr("Speech is off."), interrupt=True)
        elif self._has_crashed:
            why = tr("Gaps closed as speech was starting, so speech is off. F2 tries it again.")
            tell(self._shell, tr("Gaps cannot speak"), why)
        self._waiting.clear()
        self._has_crashed = self._has_acted = self._has_steered = False

    def confirm_voice(self) -> None:
        """Note in the store that the voice has not crashed the game."""
        self._settings.voice_on_trial = False
        self._store.save_settings()

    def _start(self) -> None:
        """Open the voice, having first noted in the store that it is on trial."""
        from gaps.ui.speech.voices import open_system_voice  # ctypes would slow every launch

        self._settings.voice_on_trial, self._trial_left = True, _TRIAL
        self._store.save_settings()
        self._store.flush()
        # macOS asks the player about a personal voice, and Prism waits two minutes for the answer.
        opens_slowly = sys.platform == "darwin" and not self._open_voice
        self._speaker = Speaker(self._open_voice or open_system_voice, opens_slowly)
        self._waiting.insert(0, tr("Speech is on. 9 lists the reading keys."))
        self._has_acted, self._has_told_keys = True, False

    def _follow_the_scene(self) -> PageReader:
        """Return the reader of the front scene, once the last one has told what it had left."""
        from gaps.ui.speech.table_reader import reader_for  # it loads the whole of the play scene

        while self._shell.front.is_interlude:
            self._shell.pop()  # or the next key would be spent on skipping a deal
        if self._reader and self._reader.scene is not self._shell.front:
            self._waiting += self._reader.events(self._has_acted)
            self._reader.close()
            self._reader = None
        self._reader = self._reader or reader_for(self._shell.front)
        return self._reader

    def _say_news(self, seconds: float) -> None:
        """Gather what there is to say of this frame, and say it. Turn speech off if the voice fails."""
        reader = self._follow_the_scene()
        interrupt = self._has_acted or reader.has_moved()  # a game that plays itself would outrun the voice
        self._waiting += reader.events(self._has_acted)
        self._waiting += [part for part in reader.news(seconds, self._has_acted) if part not in self._waiting]
        if reader.is_table and self._waiting and not self._has_told_keys:
            self._waiting.append(how_to_steer())
            self._has_told_keys = True
        if self._has_steered and not self._waiting:
            self._waiting += [focus] if (focus := reader.focus()) else reader.state()
        try:
            self._speaker.say(as_speech(self._waiting), interrupt)
        except VoiceError as error:
            self._settings.speech = False
            tell(self._shell, tr("Gaps cannot speak"), str(error))
            print(f"gaps: {error}", file=sys.stderr)  # where a screen reader can get at it
