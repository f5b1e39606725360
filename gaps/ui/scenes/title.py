"""The title: one button to play and a host for each way in, while a game plays itself."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from gaps.core.rules import CLASSIC, TWO_WAY
from gaps.language import number, tr, translatable, trn
from gaps.play.wording import names
from gaps.ui.render import card_art, lettering, shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.render.image_cache import cached
from gaps.ui.scenes.demonstration import Demonstration
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.style.layout import Grid, Point, Size
from gaps.ui.style.theme import GOLD, LIT, WHITE, Colour
from gaps.ui.style.timing import progress
from gaps.ui.widgets import medal, portrait
from gaps.ui.widgets.buttons import Button, Picture, button_for, from_both_ends, tile
from gaps.ui.widgets.commands import Action, Command

_LEFT, _LOGO_WIDTH, _WIDTH = 50, 348, 1100
_LETTERS = (("G", "S"), ("A", "H"), ("P", "C"), ("S", "D"))
_MOTTO = translatable("Four rows. Four gaps.\nBring every card home.")
_RESTS_AFTER = 25  # seconds with no input, so that a title left open uses no CPU
_HOSTS_ARRIVE = 0.09  # seconds apart, which also keeps their drawing out of the launch


class TitleScene(Scene):
    """The first screen. A newcomer sees only what leads to play."""

    is_root = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._demonstration = Demonstration(self.settings, self.session.random)
        self._time = self._left_alone = 0.0

    @property
    def moving(self) -> bool:
        return self._is_lively or self._demonstration.moving

    @property
    def _is_lively(self) -> bool:
        is_watched = self.shell.is_focused and self._left_alone < _RESTS_AFTER
        return is_watched and not self.settings.reduced_motion

    def enter(self) -> None:
        store, self._today, self._left_alone = self.store, self.store.clock.today(), 0.0
        self._game, self._run = store.unfinished(), store.runs.unfinished()
        self._best = next((run.score for run in store.runs.top_ten()), 0)
        self._medal = store.daily_medals().get(self._today)
        self._streak = store.daily_streak(self._today)
        self._stars = sum(map(len, store.puzzles.stars().values()))
        self._has_played = bool(self._stars or self._run or self._best or not self.session.is_newcomer)

    def update(self, seconds: float, motion: float) -> None:
        if self._is_lively:
            self._time += seconds
            self._left_alone += seconds
            self._demonstration.update(motion)
        self._demonstration.animate(motion)

    def come_to_rest(self) -> None:
        self._demonstration.animate(_RESTS_AFTER)

    def point(self, at: Point) -> None:
        self._left_alone = 0.0

    def act(self, action: Action) -> None:
        self._left_alone = 0.0
        super().act(action)

    def commands(self) -> list[Command]:
        return [*super().commands(), self._play(), Action.CLASSIC.does(self._to(Route.CHOOSE_GAME))]

    def buttons(self) -> list[Button]:
        layout = self.layout
        left = [Button(tr("How to play"), self._to(Route.HOW_TO_PLAY))]
        if self._has_played:
            left += [
                Button(tr("Your games"), self._to(Route.YOUR_GAMES)),
                Button(tr("Progress"), self._to(Route.PROGRESS)),
            ]
        right = [Button(tr("Settings"), self._to(Route.SETTINGS)), Button(tr("Quit"), self.shell.quit)]
        return [
            self._main_button()._replace(rect=layout.box(_LEFT, 286, _LOGO_WIDTH, 76)),
            *tile(layout, layout.box(_LEFT, 390, _WIDTH, 266), self._ways_in()),
            *from_both_ends(layout, layout.box(_LEFT, 676, _WIDTH, 46), left, right, least=150),
        ]

    def read_out(self) -> list[str]:
        return [tr(_MOTTO)]

    def draw(self, canvas: Canvas) -> None:
        layout = canvas.layout
        _draw_logo(canvas, layout.box(_LEFT, 74, _LOGO_WIDTH, 118), self._time)
        canvas.paragraph(tr(_MOTTO), layout.box(_LEFT, 212, _LOGO_WIDTH, 60), 20, centred=True)
        self._demonstration.draw(canvas, Grid.across(layout.box(436, 48, 716, 0), CLASSIC.shape))

    def _to(self, route: Route, *arguments: object) -> Callable[[], object]:
        return partial(self.shell.go, route, *arguments)

    def _play(self) -> Command:
        return Action.NEW_GAME.does(self._new_game, primary=True, label=tr("Play"))

    def _main_button(self) -> Button:
        """Continue the game or the run, whichever was played last; with neither, play a new game."""
        game, run = self._game, self._run
        if run and not (game and game.played > run.updated):
            from gaps.play.wording import arcade  # kept out of the launch

            parts = [tr("Arcade"), arcade.saved_stage(run), number(run.score)]
        elif game:
            name = tr("Puzzle") if game.puzzle else names.rules_title(game.rules.name)
            parts = [name, trn("{n} home", "{n} home", game.home)]
            if not (game.puzzle or self.settings.hide_clock):
                parts.append(names.clock(game.seconds))
        else:
            detail = names.rules_name(self.settings.rules) if self._has_played else tr("Learn it in a minute")
            return button_for(self._play(), detail=detail)
        return button_for(Action.CONTINUE.does(self._carry_on, primary=True), detail=" · ".join(parts))

    def _new_game(self) -> None:
        from gaps.play.session import games  # kept out of the launch

        games.new_game(self.session)

    def _carry_on(self) -> None:
        from gaps.play.session import opening  # kept out of the launch

        opening.carry_on(self.session)

    def _ways_in(self) -> list[Button]:
        day = names.streak(self._streak) if self._streak else tr("A par to beat")
        stars = trn("{n} star", "{n} stars", self._stars) if self._stars else tr("Learn to win")
        race = tr("High score {score}", score=number(self._best)) if self._best else tr("Race the clock")
        classic, two_way = (
            Command(names.rules_title(rules.name), self._to(Route.CHOOSE_GAME, rules.name))
            for rules in (CLASSIC, TWO_WAY)
        )
        ways = [
            (classic, tr("At your own pace"), portrait.CLASSIC),
            (two_way, tr("From both sides"), portrait.TWO_WAY),
            (Action.DAILY.does(self._to(Route.DAILY)), day, portrait.daily(self._today)),
            (Action.PUZZLES.does(self._to(Route.PUZZLES)), stars, portrait.PUZZLES),
            (Action.ARCADE.does(self._to(Route.LOBBY)), race, portrait.ARCADE),
        ]
        return [
            button_for(command, detail=detail)._replace(
                picture=Picture(partial(self._draw_host, n, host), 186)
            )
            for n, (command, detail, host) in enumerate(ways)
        ]

    def _draw_host(self, order: int, host: portrait.Portrait, canvas: Canvas, area: Rect) -> None:
        if arrived := progress(self._demonstration.age, order * _HOSTS_ARRIVE, 2 * _HOSTS_ARRIVE):
            with canvas.faded(arrived):
                host.draw(canvas, area)
                if self._medal and host == portrait.daily(self._today):
                    medal.draw(
                        canvas, self._medal, area.inflate(-area.width // 5, -area.width // 5).bottomright, 50
                    )


def _draw_logo(canvas: Canvas, area: Rect, time: float) -> None:
    """Spell the name in cards. Its A is an ace, so it floats above the gap that it leaves."""
    size = round(area.width * 0.232), area.height
    for index, (letter, suit) in enumerate(_LETTERS):
        x = area.left + size[0] / 2 + index * (area.width - size[0]) / 3
        paper = WHITE if letter == "A" else canvas.theme.home_paper
        card = _letter_card(letter, suit, size, paper, canvas.inks[suit])
        y = float(area.centery)
        if letter == "A":
            gap = shapes.rounded(
                size, card_art.corner_radius(size), canvas.theme.well, LIT, canvas.layout.px(2)
            )
            canvas.image(gap, (x, y))
            card = card_art.tilted(card, 5 + 3 * math.sin(time * 1.1))
            y -= area.height * (0.25 + 0.04 * math.sin(time * 1.7))
        canvas.image(card, (x, y))
    canvas.box(Rect(area.left, area.bottom + canvas.layout.px(5), area.width, canvas.layout.px(4)), GOLD, 2)


@cached
def _letter_card(letter: str, suit: str, size: Size, paper: Colour, ink: Colour) -> Surface:
    width, height = size
    card = card_art.blank(size, paper).copy()
    type_ = lettering.line(letter, round(width * 0.92), ink, "Black")
    card.blit(type_, type_.get_rect(center=(width / 2, height * 0.38)))
    pip = card_art.suit(suit, width * 0.32, ink)
    card.blit(pip, pip.get_rect(center=(width / 2, height * 0.79)))
    return card
