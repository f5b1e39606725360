"""The way into the arcade: its three rules, the top ten, and Play."""

from datetime import date
from functools import partial

from gaps.core.deals import daily_deal
from gaps.language import later, number, tr
from gaps.play.wording import arcade as words
from gaps.store.runs import RunSummary
from gaps.store.store import Store
from gaps.ui.render import card_art, lettering
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.arcade import top_ten
from gaps.ui.scenes.arcade.look import theme_for
from gaps.ui.scenes.menus.deal_number import DealNumberScene
from gaps.ui.scenes.menus.page import FOOT, LEFT, Page
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Stage
from gaps.ui.style.theme import DARK_TEXT, GOLD, LIT, PINK
from gaps.ui.widgets.buttons import Button, Style, button_for, switch, tile
from gaps.ui.widgets.commands import Action

_WIDTH = 590
_TOP_TEN = 706, 150
_RULES = (
    later("Cards brought home feed the clock."),
    later("Bring them home in a chain to multiply the points."),
    later("A redeal costs a life. Clear a table without one to score big."),
)


class LobbyScene(Page):
    heading = later("Arcade")
    music = "arcade"

    def __init__(self, stage: Stage, go: Routes, store: Store) -> None:
        super().__init__(stage)
        self.theme = theme_for(store.settings)
        self._go, self._store = go, store
        self._today = daily_deal(date.today())
        self._top, self._unfinished = store.runs.top_ten(), store.runs.unfinished()
        self._best_today = store.runs.best_of(self._today)

    def buttons(self) -> list[Button]:
        go, layout, box = self._go, self.layout, self.layout.box
        ways_in = [
            button_for(
                Action.NEW_GAME.does(go.arcade.new_run, label=tr("Play")),
                detail=tr("A new run of eight growing tables"),
            )
        ]
        if run := self._unfinished:
            detail = f"{words.stage_name(run.stage)} · {number(run.score)}"
            ways_in.insert(
                0, button_for(Action.CONTINUE.does(partial(go.arcade.resume, run.id)), detail=detail)
            )
        ways_in[0] = ways_in[0]._replace(style=Style.PRIMARY)
        today = tr("The same for everyone today")
        if self._best_today:
            today = tr("Your best today: {score}", score=number(self._best_today))
        shared = [
            button_for(
                Action.DAILY.does(partial(go.arcade.new_run, self._today), label=tr("Daily run")),
                detail=today,
            ),
            button_for(
                Action.NUMBER.does(self._ask_for_number, label=tr("Run number")),
                detail=tr("Race a friend’s run"),
            ),
        ]
        buttons = [
            *tile(layout, box(LEFT, 384, _WIDTH, 76), ways_in),
            *tile(layout, box(LEFT, 470, _WIDTH, 70), shared),
            switch(
                tr("Practice"),
                self._store.settings,
                "practice",
                box(LEFT, 550, _WIDTH, 70),
                tr("No clock, and no place in the top ten"),
            ),
            button_for(Action.BACK.does(go.title), box(LEFT, FOOT, 150, 50)),
        ]
        if self._top:
            best = Action.WATCH.does(partial(self._watch, self._top[0]), label=tr("Watch the best run"))
            buttons.append(button_for(best, box(870, FOOT, 280, 50)))
        return buttons

    def read_out(self) -> list[str]:
        advice = "" if self._store.settings.practice else tr("To play with no clock, turn on Practice.")
        return [tr(self.heading), advice, *map(tr, _RULES), *top_ten.read_out(self._top)]

    def draw(self, canvas: Canvas) -> None:
        layout, px, name = canvas.layout, canvas.layout.px, tr(self.heading).upper()
        canvas.image(lettering.outlined(name, px(104), LIT, PINK), layout.at(LEFT + 3, 108), "midleft")
        canvas.image(
            lettering.outlined(name, px(104), LIT, DARK_TEXT), layout.at(LEFT - 2, 102), "midleft", shows=name
        )
        for index, rule in enumerate(_RULES):
            canvas.label(tr(rule), LEFT + 62, 216 + index * 52, 22, _WIDTH - 62)
        canvas.icon("ring", layout.at(LEFT + 22, 216), 36, LIT)
        canvas.box(layout.box(LEFT + 20, 206, 4, 12), LIT, 1)
        canvas.box(layout.box(LEFT + 20, 214, 11, 4), LIT, 1)
        canvas.label("×5", LEFT + 22, 268, 32, 50, GOLD, "center", "Black")
        canvas.image(card_art.suit("H", px(34), PINK), layout.at(LEFT + 22, 320))
        canvas.box(layout.box(682, 128, 468, 492), canvas.theme.panel, 22, PINK, 2)
        top_ten.draw(canvas, self._top, *_TOP_TEN)

    def _ask_for_number(self) -> None:
        note = tr("The same number always gives the same tables.")
        self.stage.push(DealNumberScene(self.stage, tr("Run number"), note, self._go.arcade.new_run))

    def _watch(self, run: RunSummary) -> None:
        if attempt := self._store.runs.load(run.id):
            self._go.start(attempt.run)
        else:
            self.stage.toast(tr("That game could not be read"))
