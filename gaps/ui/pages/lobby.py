"""The way into the arcade: its three rules, the top ten, and Play."""

from functools import partial

from gaps.core.arcade.edition import EDITIONS, FIRST, NEWEST
from gaps.core.arcade.perks import PERKS
from gaps.language import number, tr, translatable
from gaps.play.session import runs
from gaps.play.wording import arcade as words
from gaps.store.runs import RunSummary
from gaps.ui.arcade import top_ten
from gaps.ui.arcade.look import theme_for
from gaps.ui.pages.deal_number import DealNumberScene
from gaps.ui.pages.page import FOOT, LEFT, Page
from gaps.ui.render import lettering
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import DARK_TEXT, LIT, PINK
from gaps.ui.widgets.badge import badge
from gaps.ui.widgets.buttons import Button, Style, button_for, choices, switch, tile
from gaps.ui.widgets.card_strip import draw_strip
from gaps.ui.widgets.commands import Action

_WIDTH = 590
_TOP_TEN = 706, 150
_RULES = (
    translatable("Move cards into empty places to put each row in order."),
    translatable("Every card that you put in order wins points and time."),
    translatable("Clear a table, and choose a perk that bends the rules."),
)


class LobbyScene(Page):
    heading = translatable("Arcade")
    music = "arcade"
    is_root = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.theme, self._edition = theme_for(self.settings), NEWEST.number

    def enter(self) -> None:
        stored = self.store.runs
        self._unfinished, self._best_today = (
            stored.unfinished(),
            stored.daily_scores().get(self.store.clock.today()),
        )
        self._tops = {number: tuple(stored.top_ten(number)) for number in EDITIONS}

    @property
    def _top(self) -> tuple[RunSummary, ...]:
        return self._tops[self._edition]

    def buttons(self) -> list[Button]:
        session, layout, box = self.session, self.layout, self.layout.box
        ways_in = [
            button_for(
                Action.NEW_GAME.does(partial(runs.new_run, session), label=tr("Play")),
                detail=tr("A run is eight tables, each wider than the last"),
            )
        ]
        if run := self._unfinished:
            detail = f"{words.saved_stage(run)} · {number(run.score)}"
            ways_in.insert(
                0, button_for(Action.CONTINUE.does(partial(runs.resume, session, run.id)), detail=detail)
            )
        ways_in[0] = ways_in[0]._replace(style=Style.PRIMARY)
        today = tr("The same for everyone today")
        if self._best_today:
            today = tr("Your best today: {score}", score=number(self._best_today))
        shared = [
            button_for(
                Action.DAILY.does(partial(runs.daily_run, session), label=tr("Daily run")),
                detail=today,
            ),
            button_for(
                Action.NUMBER.does(self._ask_for_number, label=tr("Run number")),
                detail=tr("Play a friend’s tables"),
            ),
        ]
        buttons = [
            *tile(layout, box(LEFT, 384, _WIDTH, 76), ways_in),
            *tile(layout, box(LEFT, 470, _WIDTH, 70), shared),
            switch(
                tr("Practice"),
                self.settings,
                "practice",
                box(LEFT, 550, _WIDTH, 70),
                tr("No clock, and no place in the top ten"),
            ),
            button_for(Action.BACK.does(partial(self.shell.go, Route.TITLE)), box(LEFT, FOOT, 150, 50)),
        ]
        if self._tops[FIRST.number]:
            editions = {NEWEST.number: tr("With perks"), FIRST.number: tr("First edition")}
            buttons += choices(layout, box(682, 70, 468, 46), editions, self._edition, self._show_edition)
        if self._top:
            best = Action.WATCH.does(
                partial(runs.with_stored, session, self._top[0].id, runs.watch),
                label=tr("Watch the best run"),
            )
            buttons.append(button_for(best, box(870, FOOT, 280, 50)))
        return buttons

    def read_out(self) -> list[str]:
        advice = "" if self.settings.practice else tr("To play with no clock, turn on Practice.")
        return [tr(self.heading), advice, *map(tr, _RULES), *top_ten.read_out(self._top)]

    def draw(self, canvas: Canvas) -> None:
        layout, px, name = canvas.layout, canvas.layout.px, tr(self.heading).upper()
        canvas.image(lettering.outlined(name, px(104), LIT, PINK), layout.at(LEFT + 3, 108), "midleft")
        canvas.image(
            lettering.outlined(name, px(104), LIT, DARK_TEXT), layout.at(LEFT - 2, 102), "midleft", shows=name
        )
        for index, rule in enumerate(_RULES):
            canvas.label(tr(rule), LEFT + 62, 216 + index * 52, 22, _WIDTH - 62)
        draw_strip(canvas, "*2H *3H", layout.box(LEFT - 2, 198, 52, 36))
        canvas.icon("ring", layout.at(LEFT + 22, 268), 38, LIT)
        canvas.box(layout.box(LEFT + 20, 258, 4, 12), LIT, 1)
        canvas.box(layout.box(LEFT + 20, 266, 11, 4), LIT, 1)
        canvas.image(badge(PERKS["showman"], px(42)), layout.at(LEFT + 22, 320))
        canvas.box(layout.box(682, 128, 468, 492), canvas.theme.panel, 22, PINK, 2)
        top_ten.draw(canvas, self._top, *_TOP_TEN)

    def _show_edition(self, number: int) -> None:
        self._edition = number

    def _ask_for_number(self) -> None:
        note = tr("The same number always gives the same tables.")
        self.shell.push(
            DealNumberScene(self.shell, tr("Run number"), note, partial(runs.new_run, self.session))
        )
