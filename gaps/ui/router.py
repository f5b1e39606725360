"""Makes each scene, and gives it just what it uses.

Scenes are imported when they are first needed, to keep them out of the time to the first frame.
"""

from __future__ import annotations

import random
from datetime import date
from typing import TYPE_CHECKING

import pygame

from gaps.core.arcade.attempt import RunAttempt
from gaps.core.arcade.run import Run
from gaps.core.attempt import Attempt, Help
from gaps.core.deals import daily_deal
from gaps.core.game import Game
from gaps.core.rules import Rules
from gaps.language import tr
from gaps.play.wording.daily import shared_result
from gaps.solver.client.hints import Hints
from gaps.solver.client.winnable import Difficulty, has_grades, winnable_deal
from gaps.store.store import Store
from gaps.ui.scenes.dialog import Dialog
from gaps.ui.scenes.game.title import TitleScene
from gaps.ui.shell.routes import Opening
from gaps.ui.shell.stack import SceneStack
from gaps.ui.transfer import Transfer
from gaps.ui.widgets.commands import Command

if TYPE_CHECKING:
    from gaps.core.puzzles import Puzzle
    from gaps.ui.scenes.game.mode import Mode

_LAST_RANDOM_DEAL = 9_999_999  # short enough to read out to a friend


class Router:
    def __init__(self, stage: SceneStack, store: Store, hints: Hints) -> None:
        self.random = random.Random()
        self.transfer = Transfer(stage, store.settings, self.start)
        self._stage = stage
        self._store = store
        self._settings = store.settings
        self._hints = hints

    def title(self) -> None:
        self._hints.look_at(None)
        self._stage.start_over(TitleScene(self._stage, self, self._store, self.random))

    def choose_game(self) -> None:
        from gaps.ui.scenes.menus.choose_game import ChooseGameScene

        self._stage.push(ChooseGameScene(self._stage, self, self._store))

    def new_game(self, rules: Rules | None = None) -> None:
        settings, rules = self._settings, rules or self._settings.rules
        is_first = not self._store.count()
        was_offered, settings.lesson_offered = settings.lesson_offered, True
        if is_first and not was_offered:
            self._offer_lesson()
            return
        grade = Difficulty.EASY if is_first and settings.deals == "any" else settings.deals
        if grade != "any" and has_grades(rules):
            number = winnable_deal(rules, Difficulty(grade), self.random)
        else:
            number = self.random.randint(1, _LAST_RANDOM_DEAL)
        self.start(Game(number, rules))

    def daily(self) -> None:
        from gaps.ui.scenes.menus.daily import DailyScene

        self._stage.push(DailyScene(self._stage, self, self._store))

    def play_daily(self, day: date, rules: Rules) -> None:
        attempt = self._store.daily_attempt(day, rules)
        if not attempt or attempt.is_over:
            attempt = Attempt(Game(daily_deal(day), rules), daily=True)
        self._play(attempt)

    def copy_result(self, attempt: Attempt) -> None:
        day, streak = date.fromisoformat(str(attempt.game.start)), self._store.daily_streak(date.today())
        self.transfer.put(shared_result(attempt, day, streak), tr("Result copied"))

    def puzzles(self, near: Puzzle | None = None) -> None:
        from gaps.ui.scenes.puzzles.map import MapScene

        self._hints.look_at(None)
        self._stage.start_over(MapScene(self._stage, self, self._store, near))

    def arcade(self) -> None:
        from gaps.ui.scenes.arcade.lobby import LobbyScene

        self._hints.look_at(None)
        self._stage.start_over(LobbyScene(self._stage, self, self._store))

    def new_run(self, number: int | None = None) -> None:
        number = number or self.random.randint(1, _LAST_RANDOM_DEAL)
        self._play_run(RunAttempt(Run(number, timed=not self._settings.practice)))

    def resume_run(self, run_id: str) -> None:
        if attempt := self._store.runs.load(run_id):
            self._play_run(attempt)
        else:
            self._stage.toast(tr("That game could not be read"))

    def start(self, opening: Opening) -> None:
        """A run that has steps is someone's record, and is watched."""
        if isinstance(opening, Game):
            attempt = Attempt(opening)
            attempt.help.pasted_steps = opening.place
            self._play(attempt)
        elif not isinstance(opening, Run):
            from gaps.ui.scenes.puzzles.solving import PuzzleMode

            self._sit_down(PuzzleMode(self._stage, self, self._store, self._hints, opening))
        elif opening.steps:
            from gaps.ui.scenes.arcade.watching import Watching

            self._hints.look_at(None)
            watching = Watching(self._stage, self, self._settings, opening)
            self._sit_down(watching)
            watching.playthrough.deal()
        else:
            self.new_run(opening.number)

    def start_again(self, attempt: Attempt) -> None:
        self._play(Attempt(attempt.game.restarted(), daily=attempt.daily))

    def resume(self, game_id: str) -> None:
        if attempt := self._store.load(game_id):
            self._play(attempt)
        else:
            self._stage.toast(tr("That game could not be read"))

    def review(self, attempt: Attempt) -> None:
        from gaps.ui.scenes.game.play import PlayScene
        from gaps.ui.scenes.review.reviewing import ReviewMode

        self._stage.push(
            PlayScene(self._stage, ReviewMode(self._stage, self, self._settings, self._hints, attempt))
        )

    def play_on(self, game: Game) -> None:
        """From a review, which has coached the player."""
        self._play(Attempt(game, help=Help(coach=True, pasted_steps=game.place)))

    def edit_table(self) -> None:
        self.transfer.edit_table()

    def enter_redeal(self, attempt: Attempt) -> None:
        self.transfer.enter_redeal(attempt)

    def lesson(self) -> None:
        from gaps.ui.scenes.modes.lesson import Lesson

        self._hints.look_at(None)
        self._sit_down(Lesson(self._stage, self, self._settings))

    def how_to_play(self) -> None:
        from gaps.ui.scenes.menus.how_to_play import HowToPlayScene

        if isinstance(self._stage.front, HowToPlayScene):
            self._stage.pop()
        else:
            in_arcade = any(scene.music == "arcade" for scene in self._stage.scenes)
            self._stage.push(HowToPlayScene(self._stage, self, self.transfer.rules, in_arcade))

    def deal_number(self) -> None:
        from gaps.ui.scenes.menus.deal_number import DealNumberScene

        rules, note = self._settings.rules, tr("The same number always gives the same cards.")
        self._stage.push(
            DealNumberScene(
                self._stage, tr("Deal number"), note, lambda number: self.start(Game(number, rules))
            )
        )

    def statistics(self) -> None:
        from gaps.ui.scenes.menus.statistics import StatisticsScene

        self._stage.push(StatisticsScene(self._stage, self._store))

    def your_games(self) -> None:
        from gaps.ui.scenes.menus.games import GamesScene

        self._stage.push(GamesScene(self._stage, self, self._store))

    def settings(self) -> None:
        from gaps.ui.scenes.menus.settings import SettingsScene

        self._stage.push(SettingsScene(self._stage, self._settings))

    def copy(self) -> None:
        self.transfer.copy()

    def paste(self) -> None:
        self.transfer.paste()

    def quit(self) -> None:
        pygame.event.post(pygame.Event(pygame.QUIT))

    def _offer_lesson(self) -> None:
        answers = [
            Command(tr("Take the lesson"), (), self.lesson, urged=True),
            Command(tr("Just play"), (), self.new_game),
        ]
        message = tr("A lesson on a real table teaches the whole game in a minute.")
        self._stage.push(Dialog(self._stage, tr("New to Gaps?"), message, answers))

    def _play(self, attempt: Attempt) -> None:
        from gaps.ui.scenes.modes.free_play import FreePlay

        mode = FreePlay(self._stage, self, self._store, self._hints, attempt)
        self._sit_down(mode)
        if attempt.is_begun or attempt.seconds:
            mode.playthrough.note()
        else:
            mode.playthrough.deal()

    def _play_run(self, attempt: RunAttempt) -> None:
        from gaps.ui.scenes.arcade.playing import Arcade

        mode = Arcade(self._stage, self, self._store, self._hints, attempt)
        self._sit_down(mode)
        if attempt.run.steps:
            mode.pause()
        else:
            mode.playthrough.deal()

    def _sit_down(self, mode: Mode) -> None:
        from gaps.ui.scenes.game.play import PlayScene

        self._stage.start_over(PlayScene(self._stage, mode))
