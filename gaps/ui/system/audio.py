"""Sound effects and music. With no audio device the game is simply silent.

An open mixer keeps the computer awake, even in silence, so it is closed while muted or left alone.
"""

import os
import sys
from contextlib import suppress

import pygame

from gaps.assets import asset
from gaps.store.settings import Settings

REST_AFTER = 30.0  # seconds with no input and no sound effect
MUSIC_FADE = 0.4


class Audio:
    """Plays the sounds, and one loop of music at a time."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._is_started = self._is_awake = False
        self._is_open = False  # awake, and with a device to play on
        self._idle_seconds = 0.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._loop: str | None = None
        self._loop_level = self._loop_volume = 0.0

    def open(self) -> None:
        """Allow sound. Until this is called, all is silent."""
        self._is_started = True
        self.wake()

    def wake(self) -> None:
        """Open the device. Any input calls this, so that it is ready before a card moves."""
        self._idle_seconds = 0.0
        if self._is_awake or self._settings.muted or not self._is_started:
            return
        self._is_awake = True
        if _windows_has_no_speakers():
            return
        with suppress(pygame.error, NotImplementedError):
            # The mixer wakes once a buffer, sound or no sound; a smaller one doubles its idle CPU.
            # Every sound is mono, and would be kept once for each channel.
            pygame.mixer.init(
                44100, channels=1, buffer=2048, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE
            )
            pygame.mixer.set_num_channels(16)
            self._is_open = True

    def close(self) -> None:
        """Let go of the device, until the next `wake`."""
        if self._is_open:
            pygame.mixer.stop()  # a sound that ended during the quit could deadlock it
            self._sounds.clear()
            pygame.mixer.quit()
        self._is_awake = self._is_open = False
        self._loop, self._loop_level = None, 0.0

    def update(self, seconds: float, music: str | None) -> None:
        """Fade towards `music`, the loop that should be heard now, and close the device when idle."""
        self._idle_seconds += seconds
        resting = self._settings.muted or self._idle_seconds > REST_AFTER
        if self._is_open:
            self._fade_music(None if resting or not self._settings.music_volume else music, seconds)
        if resting and not (self._loop_level or (self._is_open and pygame.mixer.get_busy())):
            self.close()

    def play(self, name: str) -> None:
        self.wake()
        if self._is_open and not self._settings.muted:
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(asset("sounds", f"{name}.wav"))
            self._sounds[name].set_volume(self._settings.volume)
            self._sounds[name].play()

    def fade(self, *names: str) -> None:
        """Cut long sounds short; with no names, all of them."""
        for name, sound in self._sounds.items():
            if name in names or not names:
                sound.fadeout(120)

    def _fade_music(self, wanted: str | None, seconds: float) -> None:
        """Fade by hand, since loading a loop during one of the mixer's own fades blocks until its end."""
        music = pygame.mixer.music
        if wanted and not self._loop:
            self._loop, self._loop_volume = wanted, 0.0
            music.load(asset("sounds", f"music/{wanted}.ogg"))
            music.set_volume(0)
            music.play(loops=-1)
        if self._loop:
            step = seconds / MUSIC_FADE if wanted == self._loop else -seconds / MUSIC_FADE
            self._loop_level = min(1.0, max(0.0, self._loop_level + step))
            if (volume := self._loop_level * self._settings.music_volume) != self._loop_volume:
                self._loop_volume = volume
                music.set_volume(volume)  # not at every frame, since it waits for the mixer's thread
            if not self._loop_level and wanted != self._loop:
                self._loop = None
                music.stop()  # `pause` and `unpause` keep the GIL, and deadlock with a sound that is ending


def _windows_has_no_speakers() -> bool:
    """Return whether to leave the mixer shut: SDL would hold up the window for eight seconds, looking."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        import ctypes  # it would slow every launch

        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False
