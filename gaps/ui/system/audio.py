"""Sound effects. With no audio device the game is simply silent."""

from contextlib import suppress

import pygame

from gaps.assets import asset
from gaps.store.settings import Settings


class Audio:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        with suppress(pygame.error, NotImplementedError):
            # The mixer wakes once a buffer, sound or no sound; a smaller one doubles its idle CPU.
            pygame.mixer.init(44100, buffer=2048)
            pygame.mixer.set_num_channels(16)
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in asset("sounds", "").glob("*.wav")}

    def play(self, name: str) -> None:
        if self._sounds and not self._settings.muted:
            sound = self._sounds[name]
            sound.set_volume(self._settings.volume)
            sound.play()

    def fade(self, *names: str) -> None:
        """Cut long sounds short; with no names, all of them."""
        for name, sound in self._sounds.items():
            if name in names or not names:
                sound.fadeout(120)
