"""The daily deal and run: a month of medals, from which any day so far can be played."""

import calendar
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from gaps.core.deals import daily_deal
from gaps.core.medals import MEDAL_RULES, Medal
from gaps.core.rules import CLASSIC, Rules
from gaps.language import day_name, month_name, number, tr, translatable, weekday_initials
from gaps.play.session import games, runs
from gaps.play.wording import daily as words
from gaps.play.wording import names, results
from gaps.ui.pages.page import FOOT, LEFT, Page
from gaps.ui.pages.week import first_weekday
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import GOLD, LIT, PINK
from gaps.ui.widgets import medal
from gaps.ui.widgets.buttons import Button, Style, button_for, choices
from gaps.ui.widgets.commands import Action

_INSIDE, _ROOM = LEFT + 28, 374
_CALENDAR, _TOP, _ACROSS, _DOWN = 510, 196, 92, 77
_FIRST_MONTH = date(2000, 1, 1)


class DailyScene(Page):
    heading = translatable("Daily deal")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._first_weekday = first_weekday()
        self._today = self._day = self.store.clock.today()
        self._month = self._today.replace(day=1)
        chosen = replace(self.settings.rules, twos_first=False)  # or it would not be one deal for everyone
        self._offered = {rules: names.rules_title(rules.name) for rules in (*MEDAL_RULES, chosen)}
        is_wanted = chosen in MEDAL_RULES or self.store.daily_attempt(self._today, chosen)
        self._rules = chosen if is_wanted else CLASSIC

    def enter(self) -> None:
        store, today = self.store, self.store.clock.today()
        if self._day == self._today != today:
            self._day, self._month = today, today.replace(day=1)
        self._today = today
        self._medals, self._streak = store.daily_medals(), store.daily_streak(today)
        self._streak_days, self._run_scores = store.streak_days(), store.runs.daily_scores()
        self._choose(min(self._day, today), self._rules)

    def scroll(self, direction: int) -> None:
        month = (self._month + timedelta(days=31 if direction > 0 else -1)).replace(day=1)
        if _FIRST_MONTH <= month <= self._today:
            self._month = month

    def buttons(self) -> list[Button]:
        layout, attempt = self.layout, self._attempt
        label = tr("Play") if not attempt else tr("Play again") if attempt.is_over else tr("Continue")
        play = Action.DAILY.does(
            partial(games.play_daily, self.session, self._day, self._rules), primary=True, label=label
        )
        area = layout.box(_INSIDE, 290, _ROOM, 46)
        buttons = [
            button_for(play, layout.box(_INSIDE, 348, _ROOM, 58)),
            *choices(layout, area, self._offered, self._rules, partial(self._choose, self._day)),
        ]
        if self._best:
            copy = partial(self.shell.go, Route.COPY_RESULT, self._best)
            buttons.append(button_for(Action.COPY_RESULT.does(copy), layout.box(_INSIDE, 416, _ROOM, 44)))
        run = Action.ARCADE.does(
            partial(runs.new_run, self.session, daily_deal(self._day)), label=tr("Daily run")
        )
        turns = (
            (Action.EARLIER.does(partial(self.scroll, -1)), _CALENDAR),
            (Action.LATER.does(partial(self.scroll, 1), not self._is_this_month), 986),
        )
        return [
            *buttons,
            button_for(run, layout.box(_INSIDE, 556, _ROOM, 72), self._run_text()),
            *(button_for(turn, layout.box(x, 106, 164, 46)) for turn, x in turns),
            *(self._day_button(day, x, y) for day, x, y in self._days() if day <= self._today),
            self.back_button(),
        ]

    def read_out(self) -> list[str]:
        calendar_name = tr("Calendar: {month}", month=month_name(self._month))
        lines = [
            tr(self.heading),
            self._streak_text(),
            self._day_text(self._day),
            self._caution(),
            calendar_name,
        ]
        return list(filter(None, lines))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        layout, soft, middle = canvas.layout, canvas.theme.soft_text, _INSIDE + _ROOM / 2
        canvas.label(self._streak_text(), 1150, 58, 26 if self._streak else 20, 600, GOLD, "midright", "Bold")
        canvas.panel(layout.box(LEFT, 106, _ROOM + 56, 546))
        canvas.label(day_name(self._day), middle, 146, 30, _ROOM, None, "center", "Bold")
        if (earned := self._medals.get(self._day)) is not None:
            medal.draw(canvas, earned, layout.at(middle, 204), 64)
        else:
            canvas.icon("ring", layout.at(middle, 204), 64, canvas.theme.button)
        canvas.label(self._standing(self._day), middle, 258, 19, _ROOM, soft, "center")
        if caution := self._caution():
            canvas.paragraph(
                caution, layout.box(_INSIDE, 474 if self._best else 424, _ROOM, 72), 17, centred=True
            )
        canvas.label(month_name(self._month), 830, 129, 26, 290, None, "center", "Bold")
        for weekday, initial in enumerate(weekday_initials()):
            column = (weekday - self._first_weekday) % 7
            canvas.label(initial, _CALENDAR + 44 + column * _ACROSS, 176, 17, 80, soft, "center")
        for day, x, y in self._days():
            if day > self._today:
                canvas.label(str(day.day), x + 44, y + 35, 19, 80, soft, "center", "Regular")
        _draw_legend(canvas)

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        for day, x, y in self._days():
            if day in self._medals:
                medal.draw(canvas, self._medals[day], canvas.layout.at(x + 69, y + 18), 28)
            if day in self._run_scores:
                canvas.icon("spark", canvas.layout.at(x + 18, y + 18), 22, PINK)
            if day == self._today:
                canvas.box(canvas.layout.box(x + 28, y + 54, 32, 4), LIT, 2)

    @property
    def _is_this_month(self) -> bool:
        return self._month == self._today.replace(day=1)

    def _days(self) -> list[tuple[date, float, float]]:
        """Each with its corner."""
        weeks = calendar.Calendar(self._first_weekday).monthdayscalendar(self._month.year, self._month.month)
        return [
            (self._month.replace(day=day), _CALENDAR + column * _ACROSS, _TOP + row * _DOWN)
            for row, week in enumerate(weeks)
            for column, day in enumerate(week)
            if day
        ]

    def _day_button(self, day: date, x: float, y: float) -> Button:
        """A second press plays it."""
        is_chosen = day == self._day
        press = partial(
            partial(games.play_daily, self.session) if is_chosen else self._choose, day, self._rules
        )
        rect = self.layout.box(x, y, _ACROSS - 4, _DOWN - 6)
        style = Style.CHOSEN if is_chosen else Style.PLAIN
        return Button(str(day.day), press, rect, style=style, name=self._day_text(day))

    def _day_text(self, day: date) -> str:
        text = f"{day_name(day)}. {self._standing(day)}"
        return (
            f"{text}. {tr('Daily run')}: {number(self._run_scores[day])}" if day in self._run_scores else text
        )

    def _run_text(self) -> str:
        if self._day in self._run_scores:
            return tr("Best {score}", score=number(self._run_scores[self._day]))
        return tr("One arcade run for everyone")

    def _streak_text(self) -> str:
        return words.streak(self._streak) if self._streak else tr("Finish today’s deal to start a streak")

    def _standing(self, day: date) -> str:
        if day == self._day and self._attempt and not self._attempt.is_over:
            return tr("In progress: {home}", home=results.cards_home(self._attempt.game.board))
        return words.medal_name(self._medals[day]) if day in self._medals else tr("Not played yet")

    def _caution(self) -> str:
        if self._rules not in MEDAL_RULES:
            return tr("Only Classic and Two-way earn medals.")
        if self._day < self._today and self._day not in self._streak_days:
            return tr("A day counts for the streak only if you began its deal on that day.")
        return ""

    def _choose(self, day: date, rules: Rules) -> None:
        self._day, self._rules = day, rules
        self._attempt, self._best = self.store.daily_attempt(day, rules), self.store.daily_best(day)


def _draw_legend(canvas: Canvas) -> None:
    soft = canvas.theme.soft_text
    places = [(x, y) for x in (236, 536, 900) for y in (FOOT + 10, FOOT + 42)]
    for (x, y), each in zip(places, reversed(Medal), strict=False):
        medal.draw(canvas, each, canvas.layout.at(x + 12, y), 24)
        canvas.label(
            words.medal_name(each), x + 32, y, 17, 260 if x < _CALENDAR else 324, soft, weight="Regular"
        )
    x, y = places[len(Medal)]
    canvas.icon("spark", canvas.layout.at(x + 12, y), 22, PINK)
    canvas.label(tr("Daily run"), x + 32, y, 17, 218, soft, weight="Regular")
