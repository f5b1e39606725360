"""The title: one button to play and a host for each way in, while a game plays itself."""

import math
import random
from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.core.rules import CLASSIC, TWO_WAY
from gaps.language import number, tr, translatable, trn
from gaps.play.events import Event, Moved
from gaps.play.playthrough import GamePlaythrough
from gaps.play.wording import names
from gaps.solver.client.winnable import demonstration
from gaps.store.settings import Settings
from gaps.ui.render import card_art, lettering, shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.render.image_cache import cached
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.style.layout import Grid, Point, Size
from gaps.ui.style.theme import GOLD, LIT, WHITE, Colour
from gaps.ui.table import choreography
from gaps.ui.table.view import TableView
from gaps.ui.widgets import portrait
from gaps.ui.widgets.buttons import Button, Picture, button_for, from_both_ends, tile
from gaps.ui.widgets.commands import Action, Command

_LEFT, _LOGO_WIDTH, _WIDTH = 50, 348, 1100
_LETTERS = (("G", "S"), ("A", "H"), ("P", "C"), ("S", "D"))
_MOTTO = translatable("Four rows. Four gaps.\nBring every card home.")
_RESTS_AFTER = 25  # seconds with no input, so that a title left open uses no CPU
_DEALING = 1.2
_BETWEEN_MOVES = 0.6
_BETWEEN_GAMES = 3.0


class TitleScene(Scene):
    """The first screen. A newcomer sees only what leads to play."""

    is_root = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._demonstration = _Demonstration(self.settings, self.session.random)
        self._time = self._idle = 0.0

    @property
    def moving(self) -> bool:
        return self._is_animated or self._demonstration.moving

    @property
    def _is_animated(self) -> bool:
        """Whether the logo floats and the game plays on, as they do while someone may be watching."""
        is_watched = self.shell.is_focused and self._idle < _RESTS_AFTER
        return is_watched and not self.settings.reduced_motion

    def enter(self) -> None:
        store, self._today, self._idle = self.store, self.store.clock.today(), 0.0
        self._game, self._run = store.unfinished(), store.runs.unfinished()
        self._best = next((run.score for run in store.runs.top_ten()), 0)
        self._medal = store.daily_medals().get(self._today)
        self._streak = store.daily_streak(self._today)
        self._stars = sum(map(len, store.puzzles.stars().values()))
        self._has_played = bool(self._stars or self._run or self._best or not self.session.is_newcomer)

    def update(self, seconds: float, motion: float) -> None:
        if self._is_animated:
            self._time += seconds
            self._idle += seconds
            self._demonstration.update(motion)
        self._demonstration.animate(motion)

    def come_to_rest(self) -> None:
        self._demonstration.animate(_RESTS_AFTER)

    def point(self, at: Point) -> None:
        self._idle = 0.0

    def act(self, action: Action) -> None:
        self._idle = 0.0
        super().act(action)

    def commands(self) -> list[Command]:
        return [*super().commands(), self._play(), Action.CLASSIC.does(self._going_to(Route.CHOOSE_GAME))]

    def buttons(self) -> list[Button]:
        layout = self.layout
        left = [Button(tr("How to play"), self._going_to(Route.HOW_TO_PLAY))]
        if self._has_played:
            left += [
                Button(tr("Your games"), self._going_to(Route.YOUR_GAMES)),
                Button(tr("Progress"), self._going_to(Route.PROGRESS)),
            ]
        right = [Button(tr("Settings"), self._going_to(Route.SETTINGS)), Button(tr("Quit"), self.shell.quit)]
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

    def _going_to(self, route: Route, *arguments: object) -> Callable[[], object]:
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
        """Return a tile for each way to play."""
        day = names.streak(self._streak) if self._streak else tr("A par to beat")
        stars = trn("{n} star", "{n} stars", self._stars) if self._stars else tr("Learn to win")
        race = tr("High score {score}", score=number(self._best)) if self._best else tr("Race the clock")
        classic, two_way = (
            Command(names.rules_title(rules.name), self._going_to(Route.CHOOSE_GAME, rules.name))
            for rules in (CLASSIC, TWO_WAY)
        )
        ways = [
            (classic, tr("At your own pace"), portrait.CLASSIC),
            (two_way, tr("From both sides"), portrait.TWO_WAY),
            (Action.DAILY.does(self._going_to(Route.DAILY)), day, portrait.daily(self._today)),
            (Action.PUZZLES.does(self._going_to(Route.PUZZLES)), stars, portrait.PUZZLES),
            (Action.ARCADE.does(self._going_to(Route.LOBBY)), race, portrait.ARCADE),
        ]
        return [
            button_for(command, detail=detail)._replace(picture=Picture(partial(self._draw_host, host), 186))
            for command, detail, host in ways
        ]

    def _draw_host(self, host: portrait.Portrait, canvas: Canvas, area: Rect) -> None:
        """Draw a tile's host, and by the Daily's any medal of today."""
        host.draw(canvas, area)
        if self._medal and host == portrait.daily(self._today):
            canvas.medal(self._medal, area.inflate(-area.width // 5, -area.width // 5).bottomright, 50)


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
    shapes.stamp(
        card, lettering.line(letter, round(width * 0.92), ink, "Black"), center=(width / 2, height * 0.38)
    )
    shapes.stamp(card, card_art.suit(suit, width * 0.32, ink), center=(width / 2, height * 0.79))
    return card


class _Demonstration:
    """A game that plays itself from stored wins, so the title needs no solver."""

    def __init__(self, settings: Settings, rng: random.Random) -> None:
        self._settings = settings
        self._rng = rng
        self._deal()
        # It opens by being dealt, which also keeps the drawing of its cards out of the launch.
        self._age = math.inf if settings.reduced_motion else 0.0  # in seconds, while it is being dealt
        self._wait = 1.0 + _DEALING
        self.animate(0)

    @property
    def moving(self) -> bool:
        return self._age < _DEALING or self._view.moving

    def animate(self, seconds: float) -> None:
        """Advance the animations. Cards land even while `update` is not called."""
        if self._age < _DEALING:
            self._age += seconds
            board = self._playthrough.game.board
            pack = {card: cell for cell, card in board.placed()}
            self._view.cards.arrange(choreography.dealing(board, pack, self._age))
        self._view.update(seconds)

    def update(self, seconds: float) -> None:
        """Play the next move when it is due."""
        self._wait -= seconds
        if self._wait <= 0:
            self._advance()

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        if self._age < _DEALING:
            self._view.draw_cards(canvas, grid, None)
        else:
            self._view.draw(canvas, grid)
        self._view.effects.draw(canvas, grid)

    def _deal(self) -> None:
        number, self._line = demonstration(self._rng)
        self._playthrough = GamePlaythrough(Attempt(Game(number)))
        self._view = TableView(self._playthrough, self._settings)
        self._playthrough.listen(self._announce)

    def _announce(self, event: Event) -> None:
        if isinstance(event, Moved):
            self._view.effects.announce(event, hide_score=False)

    def _advance(self) -> None:
        """Play the next move, or after a win send the cards to the next deal."""
        if self._playthrough.is_over:
            poses = self._view.cards.poses
            self._deal()
            self._view.cards.arrange(poses)
            self._view.catch_up()
        else:
            self._playthrough.play(self._line[self._playthrough.game.place])
        self._wait = _BETWEEN_GAMES if self._playthrough.is_over else _BETWEEN_MOVES
