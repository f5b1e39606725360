"""The daily deal: a month of medals, from which any day so far can be played."""

import calendar
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from gaps.core.medals import Medal
from gaps.core.rules import CLASSIC, TWO_WAY, Rules
from gaps.language import day_name, later, month_name, tr, weekday_initials
from gaps.play.wording import daily as words
from gaps.play.wording import names, results
from gaps.store.store import Store
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.menus.page import LEFT, Page
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Stage
from gaps.ui.style.theme import GOLD, LIT
from gaps.ui.widgets import medal
from gaps.ui.widgets.buttons import Button, Style, button_for, choices
from gaps.ui.widgets.commands import Action

_INSIDE, _ROOM = LEFT + 28, 374
_CALENDAR, _TOP, _ACROSS, _DOWN = 510, 196, 92, 77
_FIRST_MONTH = date(2000, 1, 1)


class DailyScene(Page):
    heading = later("Daily deal")

    def __init__(self, stage: Stage, go: Routes, store: Store) -> None:
        super().__init__(stage)
        self._go, self._store = go, store
        self._today = date.today()
        self._month = self._today.replace(day=1)
        self._medals, self._streak = store.daily_medals(), store.daily_streak(self._today)
        chosen = replace(store.settings.rules, twos_first=False)  # or it would not be one deal for everyone
        self._offered = {rules: names.rules_title(rules.name) for rules in (CLASSIC, TWO_WAY, chosen)}
        self._choose(self._today, chosen)

    def scroll(self, direction: int) -> None:
        month = (self._month + timedelta(days=31 if direction > 0 else -1)).replace(day=1)
        if _FIRST_MONTH <= month <= self._today:
            self._month = month

    def buttons(self) -> list[Button]:
        layout, attempt = self.layout, self._attempt
        label = tr("Play") if not attempt else tr("Play again") if attempt.is_over else tr("Continue")
        play = Action.DAILY.does(
            partial(self._go.play_daily, self._day, self._rules), urged=True, label=label
        )
        area = layout.box(_INSIDE, 290, _ROOM, 46)
        buttons = [
            button_for(play, layout.box(_INSIDE, 348, _ROOM, 58)),
            *choices(layout, area, self._offered, self._rules, partial(self._choose, self._day)),
        ]
        if attempt and attempt.is_over:
            copy = partial(self._go.copy_result, attempt)
            buttons.append(button_for(Action.COPY_RESULT.does(copy), layout.box(_INSIDE, 416, _ROOM, 44)))
        turns = (
            (Action.EARLIER.does(partial(self.scroll, -1)), _CALENDAR),
            (Action.LATER.does(partial(self.scroll, 1), not self._is_this_month), 986),
        )
        return [
            *buttons,
            *(button_for(turn, layout.box(x, 106, 164, 46)) for turn, x in turns),
            *(self._day_button(day, x, y) for day, x, y in self._days() if day <= self._today),
            self.back_button(),
        ]

    def read_out(self) -> list[str]:
        chosen = f"{day_name(self._day)}. {self._standing(self._day)}"
        return [
            tr(self.heading),
            self._streak_text(),
            chosen,
            tr("Calendar: {month}", month=month_name(self._month)),
        ]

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
        for index, each in enumerate((Medal.GOLD, Medal.SILVER, Medal.BRONZE, Medal.NONE)):
            medal.draw(canvas, each, layout.at(_INSIDE + 16, 502 + index * 38), 28)
            text = words.medal_name(each) if each else tr("Finished: the streak goes on")
            canvas.label(text, _INSIDE + 42, 502 + index * 38, 18, _ROOM - 42, soft, weight="Regular")
        canvas.label(month_name(self._month), 830, 129, 26, 290, None, "center", "Bold")
        for index, initial in enumerate(weekday_initials()):
            canvas.label(initial, _CALENDAR + 44 + index * _ACROSS, 176, 17, 80, soft, "center")
        for day, x, y in self._days():
            if day > self._today:
                canvas.label(str(day.day), x + 44, y + 35, 19, 80, soft, "center", "Regular")

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        for day, x, y in self._days():
            if day in self._medals:
                medal.draw(canvas, self._medals[day], canvas.layout.at(x + 69, y + 18), 28)
            if day == self._today:
                canvas.box(canvas.layout.box(x + 28, y + 54, 32, 4), LIT, 2)

    @property
    def _is_this_month(self) -> bool:
        return self._month == self._today.replace(day=1)

    def _days(self) -> list[tuple[date, float, float]]:
        """Each with its corner."""
        skipped, length = calendar.monthrange(self._month.year, self._month.month)
        slots = ((self._month.replace(day=n + 1), divmod(skipped + n, 7)) for n in range(length))
        return [(day, _CALENDAR + column * _ACROSS, _TOP + row * _DOWN) for day, (row, column) in slots]

    def _day_button(self, day: date, x: float, y: float) -> Button:
        """A second press plays it."""
        is_chosen = day == self._day
        press = partial(self._go.play_daily if is_chosen else self._choose, day, self._rules)
        rect = self.layout.box(x, y, _ACROSS - 4, _DOWN - 6)
        style = Style.CHOSEN if is_chosen else Style.PLAIN
        return Button(str(day.day), press, rect, style=style, name=f"{day_name(day)}. {self._standing(day)}")

    def _streak_text(self) -> str:
        return words.streak(self._streak) if self._streak else tr("Finish today’s deal to start a streak")

    def _standing(self, day: date) -> str:
        if day == self._day and self._attempt and not self._attempt.is_over:
            return tr("In progress: {home}", home=results.cards_home(self._attempt.game.board))
        return words.medal_name(self._medals[day]) if day in self._medals else tr("Not played yet")

    def _choose(self, day: date, rules: Rules) -> None:
        self._day, self._rules = day, rules
        self._attempt = self._store.daily_attempt(day, rules)
