"""The way into the arcade: your level, its top ten, and Play."""

from functools import partial

from gaps.core.arcade.edition import EDITIONS, NEWEST
from gaps.language import number, tr, translatable
from gaps.play.session import runs
from gaps.play.wording import arcade as words
from gaps.play.wording import perks
from gaps.store.runs import RunSummary
from gaps.ui.arcade.look import theme_for
from gaps.ui.pages.deal_number import DealNumberScene
from gaps.ui.pages.page import HEIGHT, LEFT, TOP, Page
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import GOLD, mix
from gaps.ui.widgets import portrait
from gaps.ui.widgets.badge import badge
from gaps.ui.widgets.buttons import Button, Style, button_for, choices, switch, tile
from gaps.ui.widgets.commands import Action

_INSIDE, _ROOM, _MIDDLE = LEFT + 30, 550, LEFT + 305
_SCORES, _SCORES_WIDTH, _ROW = 706, 420, 42
_INVITATION = translatable("First place at this level is waiting.\nAny run counts, won or lost.")


class LobbyScene(Page):
    """A level at the left, and its top ten at the right."""

    heading = translatable("Arcade")
    music = "arcade"
    is_root = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.theme, self._edition = theme_for(self.settings), NEWEST.number
        self._level = runs.open_level(self.session)

    def enter(self) -> None:
        stored = self.store.runs
        self._open_level = runs.open_level(self.session)
        self._unfinished = stored.unfinished_ordinary() or stored.unfinished()
        today = stored.daily_scores().get(self.store.clock.today())
        self._aside = (
            tr("Your best in today’s run: {score}", score=number(today))
            if today
            else tr("Every card that you put in order wins points and time.")
        )
        self._editions = {
            each: words.edition_name(each)
            for each in reversed(EDITIONS)
            if each != NEWEST.number and stored.top_ten(each)
        }
        self._show(self._edition, self._level)

    def buttons(self) -> list[Button]:
        session, layout, box = self.session, self.layout, self.layout.box
        play = Action.NEW_GAME.does(partial(runs.new_run, session, level=self._level), label=tr("Play"))
        ways_in = [button_for(play, detail=tr("A new run of {n} tables", n=NEWEST.last_stage(self._level)))]
        if run := self._unfinished:
            carry_on = Action.CONTINUE.does(partial(runs.resume, session, run.id))
            ways_in.insert(0, button_for(carry_on, detail=f"{words.saved_stage(run)} · {number(run.score)}"))
        ways_in[0] = ways_in[0]._replace(style=Style.PRIMARY)
        others = [
            Action.NUMBER.does(self._ask_for_number, label=tr("Run number")),
            Action.DAILY.does(partial(runs.daily_run, session), label=tr("Daily run")),
        ]
        return [
            *tile(layout, box(_INSIDE, 554, _ROOM, 74), ways_in),
            *self._levels()[: self._open_level],
            *self._score_buttons(),
            *self.foot(*map(button_for, others)),
            switch(tr("Practice, with no clock"), self.settings, "practice", box(216, 672, 330, 50)),
        ]

    def back_button(self) -> Button:
        return super().back_button()._replace(run=partial(self.shell.go, Route.TITLE))

    def read_out(self) -> list[str]:
        advice = "" if self.settings.practice else tr("To play with no clock, turn on Practice.")
        level = words.level_name(self._level), words.explained(runs.hardship(self._level))
        top = [
            " · ".join(
                filter(None, (tr("Place {n}", n=place), " ".join(run.initials), words.points(run.score)))
            )
            for place, run in enumerate(self._top, 1)
        ]
        return [
            tr(self.heading),
            advice,
            self._aside,
            *level,
            self._top_heading(),
            *(top or [tr(_INVITATION)]),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        layout, theme, hardship = canvas.layout, canvas.theme, runs.hardship(self._level)
        self.draw_aside(canvas, self._aside)
        canvas.panel(layout.box(LEFT, TOP, _ROOM + 60, HEIGHT))
        portrait.ARCADE.draw(canvas, layout.box(_INSIDE, TOP + 18, _ROOM, 226))
        title = f"{words.level_name(self._level)} · {perks.name(hardship)}"
        canvas.label(title, _MIDDLE, 388, 38, _ROOM, GOLD, "center", "Black")
        canvas.label(perks.sentence(hardship), _MIDDLE, 432, 23, _ROOM, None, "center")
        for shut in self._levels()[self._open_level :]:
            canvas.box(shut.rect, theme.well, 11, theme.button)
            canvas.icon("lock", shut.rect.center, 22, theme.edge)
        canvas.panel(layout.box(_SCORES - 24, TOP, _SCORES_WIDTH + 48, HEIGHT))
        _draw_top_ten(canvas, self._top, self._top_heading().upper())

    def _top_heading(self) -> str:
        return f"{tr('Top ten')} · {self._editions.get(self._edition, words.level_name(self._level))}"

    def _levels(self) -> list[Button]:
        """Return a button for every level, open or not."""
        numbers = {level: str(level) for level in range(1, len(NEWEST.levels) + 1)}
        row = self.layout.box(_INSIDE, 478, _ROOM, 54)
        buttons = choices(self.layout, row, numbers, self._level, partial(self._show, NEWEST.number))
        return [
            button._replace(name=f"{words.level_name(level)}. {words.explained(runs.hardship(level))}")
            for level, button in enumerate(buttons, 1)
        ]

    def _score_buttons(self) -> list[Button]:
        """Return the ways to watch the best run, and to see the next older edition that has scores."""
        buttons = []
        if self._top:
            watch = partial(runs.with_stored, self.session, self._top[0].id, runs.watch)
            buttons.append(button_for(Action.WATCH.does(watch, label=tr("Watch the best"))))
        if self._editions:
            older = next((each for each in self._editions if each < self._edition), NEWEST.number)
            label = self._editions.get(older, words.level_name(self._level))
            buttons.append(
                Button(
                    tr("Earlier scores") if self._edition == NEWEST.number else label,
                    partial(self._show, older, self._level),
                )
            )
        return buttons and tile(self.layout, self.layout.box(_SCORES, 592, _SCORES_WIDTH, 44), buttons)

    def _show(self, edition: int, level: int) -> None:
        self._edition, self._level = edition, min(level, self._open_level)
        self._top = tuple(self.store.runs.top_ten(edition, self._level if edition == NEWEST.number else None))

    def _ask_for_number(self) -> None:
        note = tr("Friends who play the same number at level {level} get the same tables.", level=self._level)
        play = partial(runs.new_run, self.session, level=self._level)
        self.shell.push(DealNumberScene(self.shell, tr("Run number"), note, play))


@reused
def _draw_top_ten(canvas: Canvas, top: tuple[RunSummary, ...], heading: str) -> None:
    """Draw a row for each run, with the perks that it held, or an invitation if there is none."""
    layout, soft, left, middle = canvas.layout, canvas.theme.soft_text, _SCORES, _SCORES + _SCORES_WIDTH / 2
    canvas.label(heading, middle, TOP + 32, 24, _SCORES_WIDTH, GOLD, "center", "Black")
    if not top:
        canvas.icon("crown", layout.at(middle, 330), 110, GOLD)
        canvas.paragraph(tr(_INVITATION), layout.box(left, 404, _SCORES_WIDTH, 120), 23, centred=True)
    for place, run in enumerate(top):
        y, ink = TOP + 78 + place * _ROW, None if place else GOLD
        canvas.box(
            layout.box(left, y - 19, _SCORES_WIDTH, 38), mix(canvas.theme.panel, canvas.theme.button, 0.4), 9
        )
        canvas.label(str(place + 1), left + 36, y, 20, 32, soft, "midright", "Bold")
        canvas.label(run.initials or "···", left + 50, y, 22, 58, ink, weight="Black")
        for index, perk in enumerate(run.perks):
            canvas.image(badge(perk, layout.px(24)), layout.at(left + 127 + index * 23.5, y))
        if not run.perks:
            canvas.label(tr("Table {stage}", stage=run.stage), left + 116, y, 17, 150, soft, weight="Regular")
        if run.cleared_all:
            canvas.icon("crown", layout.at(left + 292, y), 20, GOLD)
        canvas.label(number(run.score), left + _SCORES_WIDTH - 14, y, 22, 104, ink, "midright", "Black")
