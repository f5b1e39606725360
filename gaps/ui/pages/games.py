"""The list of saved games and arcade runs. A row selects, and the buttons at the foot act on it."""

import heapq
import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gaps.core.arcade.edition import EDITIONS
from gaps.core.arcade.perks import Perk
from gaps.core.attempt import Attempt
from gaps.language import moment, number, tr, translatable, trn
from gaps.play.session import games, opening, runs
from gaps.play.session.session import Session
from gaps.play.wording import arcade, names, perks, results
from gaps.store.games import GameSummary, Showing
from gaps.store.runs import RunSummary
from gaps.ui.pages.page import LEFT, TOP, WIDTH, Page
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import ask
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import GOLD, LIT, PINK, WARNING, Colour
from gaps.ui.widgets import portrait
from gaps.ui.widgets.badge import badge
from gaps.ui.widgets.buttons import Button, Style, button_for, choices
from gaps.ui.widgets.commands import Action, Command

_PER_PAGE, _PITCH, _PAGER = 6, 82, 606
_FILTERS: dict[Showing | None, str] = {
    Showing.ALL: translatable("All"),
    Showing.UNFINISHED: translatable("Unfinished"),
    Showing.WON: translatable("Won"),
    Showing.LOST: translatable("Lost"),
    Showing.DAILY: translatable("Daily"),
    None: translatable("Arcade"),  # runs and no games
}
_WITH_RUNS = (Showing.ALL, Showing.UNFINISHED, None)


class _Row(NamedTuple):
    """A game or a run, as the list shows it."""

    played: float  # Unix time
    name: str
    figures: list[str]
    standing: str
    mark: tuple[str, Colour]  # an icon
    reached: float  # how much of the way to a win
    commands: list[Command]  # the main one last
    perks: tuple[Perk, ...] = ()


class GamesScene(Page):
    """Games and runs together, latest first, a page at a time."""

    heading = translatable("Your games")
    host = portrait.Portrait("laurel", "JS")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._showing: Showing | None = Showing.ALL
        self._page = 0
        self.scroll(0)

    def scroll(self, direction: int) -> None:
        """Turn this many pages, and read the rows."""
        store, showing, unfinished = self.store, self._showing, self._showing is Showing.UNFINISHED
        run_count = store.runs.count(unfinished) if showing in _WITH_RUNS else 0
        self._count = run_count + (store.count(showing) if showing else 0)
        self._pages = max(1, math.ceil(self._count / _PER_PAGE))
        self._page, self._chosen = min(max(self._page + direction, 0), self._pages - 1), 0
        start, end = self._page * _PER_PAGE, (self._page + 1) * _PER_PAGE
        skipped = max(0, start - run_count)  # games that are on earlier pages however the runs fall
        both = heapq.merge(
            map(self._game_row, store.games(skipped, end - skipped, showing) if showing else []),
            map(self._run_row, store.runs.latest(min(end, run_count), unfinished)),
            key=lambda row: -row.played,
        )
        self._rows = list(both)[start - skipped : end - skipped]

    def buttons(self) -> list[Button]:
        box, filters = self.layout.box, {showing: tr(label) for showing, label in _FILTERS.items()}
        buttons = choices(self.layout, box(440, 30, 710, 50), filters, self._showing, self._filter)
        for index, row in enumerate(self._rows):
            detail = " · ".join([moment(row.played), *row.figures])
            name = " · ".join([row.name, row.standing, *map(perks.name, row.perks)])
            style = Style.CHOSEN if index == self._chosen else Style.PLAIN
            area = box(LEFT, TOP + index * _PITCH, WIDTH, _PITCH - 8)
            buttons.append(Button(row.name, partial(self._choose, index), area, None, style, detail, name))
        if self._pages > 1:
            newer = Action.EARLIER.does(partial(self.scroll, -1), self._page > 0, label=tr("Newer"))
            older = Action.LATER.does(
                partial(self.scroll, 1), self._page < self._pages - 1, label=tr("Older")
            )
            buttons += [
                button_for(newer, box(330, _PAGER, 170, 44)),
                button_for(older, box(700, _PAGER, 170, 44)),
            ]
        return buttons + self.foot(*map(button_for, self._rows[self._chosen].commands if self._rows else []))

    def read_out(self) -> list[str]:
        return [tr(self.heading), trn("{n} game", "{n} games", self._count), self._page_text()]

    def draw_content(self, canvas: Canvas) -> None:
        canvas.label(self._page_text(), 600, _PAGER + 22, 18, 190, canvas.theme.soft_text, "center")
        if not self._rows:
            self.host.draw(canvas, canvas.layout.box(LEFT, 200, WIDTH, 220))
            is_all = self._showing is Showing.ALL
            empty = tr("Every game you play is kept here.") if is_all else tr("There is no such game yet.")
            canvas.label(empty, 600, 464, 24, WIDTH, None, "center")

    def draw_buttons(self, canvas: Canvas) -> None:
        """Draw the buttons, and over each row how its game stands."""
        super().draw_buttons(canvas)
        layout = canvas.layout
        for index, row in enumerate(self._rows):
            top, (icon, colour) = TOP + index * _PITCH, row.mark
            canvas.icon(icon, layout.at(838, top + 37), 26, colour)
            canvas.label(row.standing, 870, top + 23, 18, 260)
            for place, perk in enumerate(row.perks):
                canvas.image(badge(perk, layout.px(26)), layout.at(883 + place * 30, top + 53))
            if not row.perks:
                canvas.meter(layout.box(870, top + 47, 260, 8), row.reached, GOLD)

    def _game_row(self, game: GameSummary) -> _Row:
        name = f"{names.rules_name(game.rules)} · {results.graded_name(game.deal, game.daily, game.rules)}"
        figures = [trn("{n} move", "{n} moves", game.moves), names.clock(game.seconds)]
        main = Command(tr("Play again"), partial(self._open, game, games.start_again))
        if game.is_over and game.result:
            figures.append(trn("{n} point", "{n} points", game.result.score))
        if not game.is_over:
            state, mark = tr("Round {n}", n=game.round), ("arrow", LIT)
            main = Command(tr("Resume"), partial(opening.resume, self.session, game.id), primary=True)
        elif game.home < game.cards:
            state, mark = tr("Lost"), ("cross", WARNING)
        elif game.result and game.result.aided:
            state, mark = tr("Won with help"), ("tick", GOLD)
        else:
            state, mark = tr("Won"), ("crown", GOLD)
        commands = [
            Command(tr("Delete"), partial(self._ask_to_delete, game.id, name)),
            Command(tr("Review"), partial(self._open, game, games.review)),
            main,
        ]
        standing = f"{state} · {trn('{n} home', '{n} home', game.home)}"
        return _Row(game.played, name, figures, standing, mark, game.home / game.cards, commands)

    def _run_row(self, run: RunSummary) -> _Row:
        name = f"{arcade.edition_name(run.edition)} · {arcade.run_name(run.number, run.timed, run.level)}"
        uses = {tr("Watch"): runs.watch, tr("Review"): runs.review, tr("Same tables"): runs.again}
        commands = [
            Command(label, partial(runs.with_stored, self.session, run.id, use))
            for label, use in uses.items()
        ]
        standing, mark = arcade.saved_stage(run), ("spark", PINK)
        reached = (run.stage - 1 + run.cleared_all) / EDITIONS[run.edition].last_stage(run.level)
        if run.cleared_all:
            standing = tr("Level {level} won", level=run.level) if run.level else tr("Every table cleared")
            mark = "crown", GOLD
        elif not run.is_over:  # it is only resumed, or its cards would show with no clock
            commands = [Command(tr("Resume"), partial(runs.resume, self.session, run.id), primary=True)]
            mark = "arrow", LIT
        return _Row(
            run.updated, name, [arcade.points(run.score)], standing, mark, reached, commands, run.perks
        )

    def _page_text(self) -> str:
        page, pages = number(self._page + 1), number(self._pages)
        return tr("Page {page} of {pages}", page=page, pages=pages) if self._pages > 1 else ""

    def _filter(self, showing: Showing | None) -> None:
        self._showing, self._page = showing, 0
        self.scroll(0)

    def _choose(self, index: int) -> None:
        """Select a row, and take the focus to its main button."""
        self._chosen = index
        self.focus = len(self.buttons()) - 1

    def _open(self, game: GameSummary, use: Callable[[Session, Attempt], None]) -> None:
        """Load a game and pass it on, or say that it cannot be read."""
        if attempt := self.store.load(game.id):
            use(self.session, attempt)
        else:
            self.shell.toast(tr("That game could not be read"))

    def _ask_to_delete(self, game_id: str, name: str) -> None:
        def delete() -> None:
            self.store.delete(game_id)
            self.scroll(0)

        message = "\n".join([name, tr("Its moves will be gone for good. Your statistics stay as they are.")])
        ask(self.shell, tr("Delete this game?"), message, tr("Delete"), delete, cautious=True)
