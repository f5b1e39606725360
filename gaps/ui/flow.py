"""The ways from one scene to another, so that scenes need not import each other in circles.

The readers are imported when first used, to keep them out of the time to the first frame.
"""

from __future__ import annotations

import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

import pygame

from gaps.core.attempt import Attempt
from gaps.core.deals import daily_deal
from gaps.core.errors import GapsError
from gaps.core.game import Game
from gaps.core.rules import Rules
from gaps.solver.client.winnable import Difficulty, winnable_deal
from gaps.ui.match import Match
from gaps.ui.scenes.deal import DealScene
from gaps.ui.scenes.dialog import Dialog
from gaps.ui.scenes.game.play import PlayScene
from gaps.ui.scenes.game.title import TitleScene
from gaps.ui.scenes.lesson import LessonScene
from gaps.ui.scenes.menus.how_to_play import HowToPlayScene
from gaps.ui.widgets.buttons import Button, Style

if TYPE_CHECKING:
    from gaps.ui.shell.app import App

_LAST_RANDOM_DEAL = 9_999_999  # short enough to read out to a friend
_UNREADABLE = "That cannot be opened as a game"
_READABLE = "A table is four lines of 13 cards, such as 7H 10S KD, with -- for each gap."


class Flow:
    def __init__(self, app: App) -> None:
        self._app = app
        self.random = random.Random()

    def begin(self, game: Game | None) -> None:
        if game:
            self.start(game)
        else:
            self.title()

    def title(self) -> None:
        self._app.show(TitleScene(self._app))

    def new_game(self, rules: Rules | None = None) -> None:
        settings = self._app.settings
        rules = rules or settings.rules
        if settings.deals == "any":
            number = self.random.randint(1, _LAST_RANDOM_DEAL)
        else:
            number = winnable_deal(rules, Difficulty(settings.deals), self.random)
        self.start(Game(number, rules))

    def daily(self) -> None:
        today = date.today()
        attempt = self._app.store.daily_attempt(today)
        if attempt and not attempt.is_over:
            self.resume(attempt)
        else:
            same_for_everyone = replace(self._app.settings.rules, twos_first=False)
            self.start(Game(daily_deal(today), same_for_everyone), daily=True)

    def start(self, game: Game, daily: bool = False) -> None:
        attempt = Attempt(game, daily=daily)
        if game.place:
            # Moves that came in as text took no time, so they must not set a record.
            attempt.help.shown_moves = game.place
            self.resume(attempt)
        else:
            self._app.show(DealScene(self._app, self._play_scene(attempt)))

    def start_again(self, attempt: Attempt) -> None:
        is_todays = attempt.daily and attempt.game.start == daily_deal(date.today())
        self.start(attempt.game.restarted(), daily=is_todays)

    def resume(self, attempt: Attempt) -> None:
        scene = self._play_scene(attempt)
        scene.think_ahead()
        self._app.show(scene)

    def lesson(self) -> None:
        self._app.show(LessonScene(self._app))

    def how_to_play(self) -> None:
        scene = self._app.scene
        if isinstance(scene, HowToPlayScene):
            scene.close()
        else:
            self._app.show(HowToPlayScene(self._app, scene))

    def tell(self, title: str, message: str) -> None:
        under = self._app.scene
        if isinstance(under, Dialog) and under.title == title == _UNREADABLE:
            under = under.under
        okay = Button("OK", lambda: self._app.show(under), key="enter", style=Style.PRIMARY)
        self._app.show(Dialog(self._app, under, title, message, [okay]))

    def ask(
        self, title: str, message: str, verb: str, action: Callable[[], object], cautious: bool = False
    ) -> None:
        """A cautious question starts on its refusal, so that a habitual Enter does no harm."""
        under = self._app.scene
        buttons = [
            Button(verb, action, style=Style.PRIMARY),
            Button("Not now", lambda: self._app.show(under), key="esc"),
        ]
        dialog = Dialog(self._app, under, title, message, buttons)
        dialog.focus = int(cautious)
        self._app.show(dialog)

    def copy(self) -> None:
        match = self._app.scene.match
        if not (match and match.is_kept):
            self._app.toast("Open a game to copy it")
            return
        from gaps.notation.record import write_record

        try:
            pygame.scrap.put_text(write_record(match.game))
            self._app.toast("Game copied")
        except pygame.error:
            self._app.toast("The clipboard is not available")

    def paste(self) -> None:
        text = ""
        with suppress(pygame.error, UnicodeError):
            text = pygame.scrap.get_text()
        if text:
            self.open_text(text)
        else:
            self._app.toast("There is no text on the clipboard")

    def open_text(self, text: str) -> None:
        from gaps.notation.reading import read_games

        self._open(lambda rules: read_games(text, rules))

    def open_file(self, path: str) -> None:
        from gaps.notation.reading import read_file

        self._open(lambda rules: read_file(path, rules))

    def _open(self, read: Callable[[Rules], list[Game]]) -> None:
        match = self._app.scene.match
        rules = match.game.rules if match and match.is_kept else self._app.settings.rules
        try:
            game = read(rules)[0]
        except GapsError as error:
            self.tell(_UNREADABLE, f"{error}\n\n{_READABLE}")
        else:
            self.start(game)

    def _play_scene(self, attempt: Attempt) -> PlayScene:
        app = self._app
        match = Match(attempt, app.settings, app.audio.play, app.store.save)
        match.save()
        return PlayScene(app, match)
