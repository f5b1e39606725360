"""The list of saved games and arcade runs."""

import heapq
import math
from collections.abc import Callable, Sequence
from functools import partial

from gaps.core.attempt import Attempt
from gaps.language import moment, number, tr, translatable, trn
from gaps.play.session import games, opening
from gaps.play.session.session import Session
from gaps.play.wording import names, results
from gaps.store.games import GameSummary, Showing
from gaps.store.runs import RunSummary
from gaps.ui.pages import run_rows
from gaps.ui.pages.page import FOOT, LEFT, WIDTH, Page
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import ask
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import GOLD, LIT, Colour
from gaps.ui.widgets import portrait
from gaps.ui.widgets.buttons import Button, button_for, choices, tile
from gaps.ui.widgets.commands import Action, Command

_PER_PAGE, _TOP, _PITCH = 7, 108, 79
_FILTERS: dict[Showing | None, str] = {
    Showing.ALL: translatable("All"),
    Showing.UNFINISHED: translatable("Unfinished"),
    Showing.WON: translatable("Won"),
    Showing.LOST: translatable("Lost"),
    Showing.DAILY: translatable("Daily"),
    None: translatable("Arcade"),  # runs and no games
}
_WITH_RUNS = (Showing.ALL, Showing.UNFINISHED, None)


class GamesScene(Page):
    heading = translatable("Your games")
    host = portrait.Portrait("laurel", "JS")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._showing: Showing | None = Showing.ALL
        self._page = 0
        self.scroll(0)

    def scroll(self, direction: int) -> None:
        store, showing, unfinished = self.store, self._showing, self._showing is Showing.UNFINISHED
        run_count = store.runs.count(unfinished) if showing in _WITH_RUNS else 0
        self._count = run_count + (store.count(showing) if showing else 0)
        self._pages = max(1, math.ceil(self._count / _PER_PAGE))
        self._page = min(max(self._page + direction, 0), self._pages - 1)
        start, end = self._page * _PER_PAGE, (self._page + 1) * _PER_PAGE
        skipped = max(0, start - run_count)  # games that are on earlier pages however the runs fall
        games = store.games(skipped, end - skipped, showing) if showing else []
        runs = store.runs.latest(min(end, run_count), unfinished)
        both: list[Sequence[GameSummary | RunSummary]] = [games, runs]
        self._rows = list(heapq.merge(*both, key=_played, reverse=True))[start - skipped : end - skipped]

    def buttons(self) -> list[Button]:
        layout, filters = self.layout, {showing: tr(label) for showing, label in _FILTERS.items()}
        buttons = choices(layout, layout.box(440, 30, 710, 50), filters, self._showing, self._filter)
        for row, entry in enumerate(self._rows):
            if isinstance(entry, RunSummary):
                actions, about = (
                    run_rows.commands(self.session, entry),
                    run_rows.about(entry),
                )
            else:
                actions, about = self._commands(entry), [_name(entry), _standing(entry)[0]]
            area = layout.box(772, _TOP + row * _PITCH + 13, 364, 44)
            first, *others = tile(layout, area, list(map(button_for, actions)))
            name = " · ".join([*about, moment(_played(entry)), first.label])
            buttons += [first._replace(name=name), *others]
        buttons.append(self.back_button())
        if self._pages > 1:
            turns = [
                Action.EARLIER.does(partial(self.scroll, -1), self._page > 0, label=tr("Newer")),
                Action.LATER.does(partial(self.scroll, 1), self._page < self._pages - 1, label=tr("Older")),
            ]
            buttons += tile(layout, layout.box(830, FOOT, 320, 50), list(map(button_for, turns)))
        return buttons

    def read_out(self) -> list[str]:
        count = trn("{n} game", "{n} games", self._count)
        return [tr(self.heading), count, self._page_text() if self._pages > 1 else ""]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        soft = canvas.theme.soft_text
        if not self._rows:
            everything = self._showing is Showing.ALL
            empty = (
                tr("Every game you play is kept here.") if everything else tr("There is no such game yet.")
            )
            canvas.label(empty, 600, 360, 24, WIDTH, soft, "center")
        if self._pages > 1:
            canvas.label(self._page_text(), 810, FOOT + 25, 18, 400, soft, "midright")
        for row, entry in enumerate(self._rows):
            top = _TOP + row * _PITCH
            canvas.box(canvas.layout.box(LEFT, top, WIDTH, _PITCH - 9), canvas.theme.panel, 14)
            if isinstance(entry, RunSummary):
                run_rows.draw(canvas, entry, top)
            else:
                _draw_row(canvas, entry, top)

    def _commands(self, game: GameSummary) -> list[Command]:
        return [
            Command(tr("Play again"), partial(self._open, game, games.start_again))
            if game.is_over
            else Command(tr("Resume"), partial(opening.resume, self.session, game.id), primary=True),
            Command(tr("Review"), partial(self._open, game, games.review)),
            Command(tr("Delete"), partial(self._ask_to_delete, game)),
        ]

    def _page_text(self) -> str:
        return tr("Page {page} of {pages}", page=number(self._page + 1), pages=number(self._pages))

    def _filter(self, showing: Showing | None) -> None:
        self._showing, self._page = showing, 0
        self.scroll(0)

    def _open(self, game: GameSummary, use: Callable[[Session, Attempt], None]) -> None:
        if attempt := self.store.load(game.id):
            use(self.session, attempt)
        else:
            self.shell.toast(tr("That game could not be read"))

    def _ask_to_delete(self, game: GameSummary) -> None:
        def delete() -> None:
            self.store.delete(game.id)
            self.scroll(0)

        message = "\n".join(
            [_name(game), tr("Its moves will be gone for good. Your statistics stay as they are.")]
        )
        ask(self.shell, tr("Delete this game?"), message, tr("Delete"), delete, cautious=True)


def _played(entry: GameSummary | RunSummary) -> float:
    return entry.updated if isinstance(entry, RunSummary) else entry.played


def _name(game: GameSummary) -> str:
    return f"{names.rules_name(game.rules)} · {results.graded_name(game.deal, game.daily, game.rules)}"


def _standing(game: GameSummary) -> tuple[str, str, Colour | None]:
    """Its words, its icon and their colour."""
    if not game.is_over:
        state, icon, colour = tr("Round {n}", n=game.round), "arrow", LIT
    elif game.home < game.cards:
        state, icon, colour = tr("Lost"), "cross", None
    elif game.result and game.result.aided:
        state, icon, colour = tr("Won with help"), "ring", GOLD
    else:
        state, icon, colour = tr("Won"), "star", GOLD
    return " · ".join([state, trn("{n} home", "{n} home", game.home)]), icon, colour


def _draw_row(canvas: Canvas, game: GameSummary, top: float) -> None:
    layout, soft = canvas.layout, canvas.theme.soft_text
    standing, icon, colour = _standing(game)
    colour = colour or soft
    canvas.icon(icon, layout.at(LEFT + 32, top + 35), 24, colour)
    canvas.label(_name(game), LEFT + 62, top + 23, 20, 410)
    effort = [moment(game.played), trn("{n} move", "{n} moves", game.moves), names.clock(game.seconds)]
    if game.is_over and game.result:
        effort.append(trn("{n} point", "{n} points", game.result.score))
    canvas.label(" · ".join(effort), LEFT + 62, top + 49, 17, 415, soft, weight="Regular")
    canvas.label(standing, 540, top + 25, 18, 215, colour)
    canvas.meter(layout.box(540, top + 45, 210, 8), game.home / game.cards, GOLD)
