"""The title, its pages, and ordinary games."""

from __future__ import annotations

import random
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

import pygame

from gaps.core.attempt import Attempt, Help
from gaps.core.deals import daily_deal
from gaps.core.game import Game
from gaps.core.rules import Rules
from gaps.language import tr
from gaps.play import helping
from gaps.play.wording.daily import shared_result
from gaps.solver.client.hints import Hints
from gaps.solver.client.winnable import Difficulty, has_grades, winnable_deal
from gaps.store.store import Store
from gaps.ui.routing.puzzles import PuzzleRouter
from gaps.ui.routing.seating import Seating
from gaps.ui.scenes.dialog import Dialog, ask
from gaps.ui.scenes.title import TitleScene
from gaps.ui.shell.routes import Opening
from gaps.ui.shell.stack import SceneStack
from gaps.ui.transfer import Transfer
from gaps.ui.widgets.commands import Command

if TYPE_CHECKING:
    from gaps.solver.client.review import Review
    from gaps.ui.routing.arcade import ArcadeRouter


class Router:
    def __init__(self, shell: SceneStack, store: Store, hints: Hints) -> None:
        self.random = random.Random()
        self.transfer = Transfer(shell, store, self)
        self._shell = shell
        self._store = store
        self._settings = store.settings
        self._hints = hints
        self._seating = Seating(shell, self, store, hints, self.random)
        self.puzzles = PuzzleRouter(self._seating)

    @cached_property
    def arcade(self) -> ArcadeRouter:
        from gaps.ui.routing.arcade import ArcadeRouter

        return ArcadeRouter(self._seating)

    def title(self) -> None:
        self._hints.look_at(None)
        self._shell.start_over(TitleScene(self._shell, self, self._store, self.random))

    def choose_game(self) -> None:
        from gaps.ui.pages.choose_game import ChooseGameScene

        self._shell.push(ChooseGameScene(self._shell, self, self._store))

    def new_game(self, rules: Rules | None = None) -> None:
        settings, rules = self._settings, rules or self._settings.rules
        is_first = not self._store.count()
        was_offered, settings.lesson_offered = settings.lesson_offered, True
        if is_first and not (was_offered or self._store.runs.has_cleared_a_table()):
            self._offer_lesson(rules)
            return
        grade = Difficulty.EASY if is_first and settings.deals == "any" else settings.deals
        if grade != "any" and has_grades(rules):
            number = winnable_deal(rules, Difficulty(grade), self.random)
        else:
            number = self._seating.any_number()
        self.start(Game(number, rules))

    def daily(self) -> None:
        from gaps.ui.pages.daily import DailyScene

        self._shell.push(DailyScene(self._shell, self, self._store))

    def play_daily(self, day: date, rules: Rules) -> None:
        attempt = self._store.daily_attempt(day, rules)
        if not attempt or attempt.is_over:
            attempt = Attempt(Game(daily_deal(day), rules), daily=True)
        self._play(attempt)

    def copy_result(self, attempt: Attempt) -> None:
        day, streak = date.fromisoformat(str(attempt.game.start)), self._store.daily_streak(date.today())
        self.transfer.put(shared_result(attempt, day, streak), tr("Result copied"))

    def start(self, opening: Opening) -> None:
        from gaps.core.arcade.run import Run

        if isinstance(opening, Game):
            self._play(Attempt(opening, help=Help(pasted_steps=opening.place)))
        elif isinstance(opening, Run):
            self.arcade.open(opening)
        else:
            self.puzzles.open(opening)

    def start_again(self, attempt: Attempt) -> None:
        self._play(Attempt(attempt.game.restarted(), daily=attempt.daily))

    def resume(self, game_id: str) -> None:
        attempt = self._store.load(game_id)
        if not attempt:
            self._seating.cannot_read()
        elif attempt.puzzle:
            self.puzzles.resume(attempt)
        else:
            self._play(attempt)

    def review(self, attempt: Attempt, begun: Review | None = None) -> None:
        """It asks first if it would cost the player something."""
        look_back, price = partial(self._look_back, attempt, begun), ""
        if helping.review_is_help(attempt):
            price = tr("It is not finished, so a review counts as help.")
        elif attempt.daily and helping.review_costs_gold(attempt, self._store.daily_medals()):
            price = tr("A review shows how to win, so another try at this deal today cannot win gold.")
        if price:
            ask(self._shell, tr("Review this game?"), price, tr("Review"), look_back)
        else:
            look_back()

    def _look_back(self, attempt: Attempt, begun: Review | None) -> None:
        from gaps.ui.modes.parts.keeping import MistakeKeeper
        from gaps.ui.modes.review import ReviewMode, ReviewScene

        helping.note_review(attempt)
        self._store.save(attempt)
        keeper = MistakeKeeper(self._store, attempt)
        mode = ReviewMode(self._shell, self, self._settings, self._hints, attempt, begun, keeper)
        self._shell.push(ReviewScene(self._shell, mode))

    def play_on(self, game: Game) -> None:
        """From a review."""
        attempt = Attempt(game, help=Help(pasted_steps=game.place))
        helping.note_review(attempt)
        self._play(attempt)

    def edit_table(self) -> None:
        self.transfer.edit_table()

    def enter_redeal(self, attempt: Attempt) -> None:
        self.transfer.enter_redeal(attempt)

    def lesson(self, before: Rules | None = None) -> None:
        """Skipping it leads to the game that it came `before`."""
        from gaps.ui.modes.lesson import Lesson

        self._hints.look_at(None)
        skip = partial(self.new_game, before) if before else self.title
        self._seating.sit_down(
            Lesson(self._shell, self, self._settings, before or self._settings.rules, skip)
        )

    def how_to_play(self) -> None:
        from gaps.ui.pages.how_to_play import HowToPlayScene

        if isinstance(self._shell.front, HowToPlayScene):
            self._shell.pop()
        else:
            here = [command.action for command in self._shell.front.commands() if command.action]
            in_arcade = any(scene.music == "arcade" for scene in self._shell.scenes)
            self._shell.push(HowToPlayScene(self._shell, self, self.transfer.rules, in_arcade, here))

    def deal_number(self) -> None:
        from gaps.ui.pages.deal_number import DealNumberScene

        rules, note = self._settings.rules, tr("The same number always gives the same cards.")
        self._shell.push(
            DealNumberScene(
                self._shell, tr("Deal number"), note, lambda number: self.start(Game(number, rules))
            )
        )

    def progress(self) -> None:
        from gaps.ui.pages.progress.overview import ProgressScene

        self._shell.push(ProgressScene(self._shell, self._store))

    def your_games(self) -> None:
        from gaps.ui.pages.games import GamesScene

        self._shell.push(GamesScene(self._shell, self, self._store))

    def settings(self) -> None:
        from gaps.ui.pages.settings import SettingsScene

        self._shell.push(SettingsScene(self._shell, self._settings, self.transfer.moving))

    def copy(self) -> None:
        self.transfer.copy()

    def paste(self) -> None:
        self.transfer.paste()

    def quit(self) -> None:
        pygame.event.post(pygame.Event(pygame.QUIT))

    def _offer_lesson(self, rules: Rules) -> None:
        answers = [
            Command(tr("Take the lesson"), partial(self.lesson, rules), primary=True),
            Command(tr("Just play"), partial(self.new_game, rules)),
        ]
        message = tr("A lesson on a real table teaches the whole game in a minute.")
        self._shell.push(Dialog(self._shell, tr("New to Gaps?"), message, answers))

    def _play(self, attempt: Attempt) -> None:
        from gaps.ui.modes.free_play import FreePlay

        mode = FreePlay(self._shell, self, self._store, self._hints, attempt)
        self._seating.sit_down(mode)
        self._seating.carry_help_over(attempt)
        if attempt.is_begun or attempt.seconds:
            mode.playthrough.note()
        else:
            mode.playthrough.deal()
