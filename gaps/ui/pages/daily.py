"""The Daily: the day's host and par, and a month of medals, from which any day so far can be played."""

import calendar
import os
import re
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from pygame import Rect, system

from gaps.core.deals import daily_deal
from gaps.core.medals import MEDAL_RULES, Medal
from gaps.core.par import par
from gaps.core.rules import CLASSIC, Rules
from gaps.language import day_name, month_name, number, tr, translatable, weekday_initials
from gaps.play.session import games
from gaps.play.wording import daily as words
from gaps.play.wording import names, results
from gaps.ui.pages.page import HEIGHT, LEFT, TOP, Page
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import GOLD, PINK
from gaps.ui.widgets import portrait
from gaps.ui.widgets.buttons import Button, Picture, Style, button_for, choices
from gaps.ui.widgets.commands import Action

_INSIDE, _ROOM, _MIDDLE = LEFT + 30, 440, LEFT + 250
_CALENDAR, _FIRST_ROW, _ACROSS, _DOWN = 580, 190, 82, 68
_PAR_DUE = 0.25  # seconds; the par is worked out when nothing else moves
_FIRST_MONTH = date(2000, 1, 1)
# Where the week starts, by region, from the Unicode CLDR. Everywhere else it is Monday.
_WEEK_STARTS = {
    calendar.FRIDAY: "MV",
    calendar.SATURDAY: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    calendar.SUNDAY: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM"
    " MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
}


class DailyScene(Page):
    """One day at the left, chosen from the calendar at the right."""

    heading = translatable("Daily deal")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._calendar = calendar.Calendar(_first_weekday())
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
        """Turn to the next month (1) or the last (-1), if it has days to play."""
        month = (self._month + timedelta(days=31 if direction > 0 else -1)).replace(day=1)
        if _FIRST_MONTH <= month <= self._today:
            self._month = month

    def buttons(self) -> list[Button]:
        layout, attempt, box = self.layout, self._attempt, self.layout.box
        label = tr("Play") if not attempt else tr("Play again") if attempt.is_over else tr("Continue")
        play = partial(games.play_daily, self.session, self._day, self._rules)
        copy = Action.COPY_RESULT.does(partial(self.shell.go, Route.COPY_RESULT, self._best))
        others = [copy] * bool(self._best) + [
            Action.ARCADE.does(self._daily_run, label=self._run_text(self._day))
        ]
        has_later = self._month < self._today.replace(day=1)
        return [
            button_for(Action.DAILY.does(play, primary=True, label=label), box(_INSIDE, 570, _ROOM, 58)),
            *choices(
                layout,
                box(_INSIDE, 510, _ROOM, 46),
                self._offered,
                self._rules,
                partial(self._choose, self._day),
            ),
            button_for(Action.EARLIER.does(partial(self.scroll, -1)), box(_CALENDAR, TOP, 158, 44)),
            button_for(Action.LATER.does(partial(self.scroll, 1), has_later), box(992, TOP, 158, 44)),
            *(self._day_button(day, rect) for day, rect in self._days() if day <= self._today),
            *self.foot(*map(button_for, others)),
        ]

    def read_out(self) -> list[str]:
        month = tr("Calendar: {month}", month=month_name(self._month))
        lines = [self._streak_text(), self._day_text(self._day), self._par(), self._note(), month]
        return [tr(self.heading), *filter(None, lines)]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_aside(canvas, self._streak_text(), is_figure=bool(self._streak))
        self._draw_day(canvas)
        self._draw_calendar(canvas)

    def _draw_day(self, canvas: Canvas) -> None:
        """Draw the chosen day's panel: its host, its medal and its par."""
        layout = canvas.layout
        canvas.panel(layout.box(LEFT, TOP, _ROOM + 60, HEIGHT))
        portrait.daily(self._day).draw(canvas, layout.box(_INSIDE, TOP + 20, _ROOM, 214))
        if earned := self._medals.get(self._day):
            canvas.medal(earned, layout.at(_MIDDLE + 120, 306), 84)
        canvas.label(day_name(self._day), _MIDDLE, 368, 24, _ROOM, None, "center")
        canvas.arriving(partial(self._draw_par, canvas), after=_PAR_DUE)

    def _draw_par(self, canvas: Canvas) -> None:
        canvas.label(self._par(), _MIDDLE, 408, 36, _ROOM, GOLD, "center", "Black")
        canvas.paragraph(self._note(), canvas.layout.box(_INSIDE, 438, _ROOM, 58), 18, centred=True)

    def _draw_calendar(self, canvas: Canvas) -> None:
        """Draw the month's heading, the days to come, and the key to its marks."""
        layout, soft = canvas.layout, canvas.theme.soft_text
        canvas.label(month_name(self._month), 865, TOP + 22, 26, 222, None, "center", "Bold")
        for column, weekday in enumerate(self._calendar.iterweekdays()):
            canvas.label(
                weekday_initials()[weekday], _CALENDAR + 39 + column * _ACROSS, 174, 17, 80, soft, "center"
            )
        for day, rect in self._days():
            if day > self._today:
                canvas.text(str(day.day), rect.center, 19, soft, "center", "Regular")
        for index, each in enumerate((Medal.GOLD, Medal.SILVER, Medal.BRONZE)):
            x, y = _CALENDAR + index // 2 * 286, 612 + index % 2 * 29
            canvas.medal(each, layout.at(x + 12, y), 24)
            canvas.label(words.medal_name(each), x + 30, y, 17, 254, soft, weight="Regular")
        canvas.icon("spark", layout.at(_CALENDAR + 298, 641), 20, PINK)
        canvas.label(tr("Played in the arcade"), _CALENDAR + 316, 641, 17, 254, soft, weight="Regular")

    def _choose(self, day: date, rules: Rules) -> None:
        self._day, self._rules = day, rules
        self._attempt, self._best = self.store.daily_attempt(day, rules), self.store.daily_best(day)

    def _par(self) -> str:
        return (
            words.par_to_beat(par(daily_deal(self._day), self._rules)) if self._rules in MEDAL_RULES else ""
        )

    def _daily_run(self) -> None:
        from gaps.play.session import runs  # the arcade would double the time that this page takes to open

        runs.daily_run(self.session, self._day)

    def _days(self) -> list[tuple[date, Rect]]:
        """Return the days of the month on show, each with its place."""
        box, month = self.layout.box, self._month
        return [
            (day, box(_CALENDAR + n % 7 * _ACROSS, _FIRST_ROW + n // 7 * _DOWN, _ACROSS - 5, _DOWN - 6))
            for n, day in enumerate(self._calendar.itermonthdates(month.year, month.month))
            if day.month == month.month
        ]

    def _day_button(self, day: date, rect: Rect) -> Button:
        style = Style.CHOSEN if day == self._day else Style.PLAIN
        choose, is_marked = (
            partial(self._choose, day, self._rules),
            day in self._medals or day in self._run_scores,
        )
        picture = Picture(partial(self._draw_mark, day), 31) if is_marked else None
        return Button(str(day.day), choose, rect, style=style, name=self._day_text(day), picture=picture)

    def _draw_mark(self, day: date, canvas: Canvas, area: Rect) -> None:
        """Draw a day's medal, and a spark if its run was played."""
        if day in self._medals:
            canvas.medal(self._medals[day], area.center, 28)
        if day in self._run_scores:
            canvas.icon("spark", area.midright, 18, PINK)

    def _day_text(self, day: date) -> str:
        """Return what speech says of a day."""
        standing = words.medal_name(self._medals[day]) if day in self._medals else tr("Not played yet")
        return ". ".join([day_name(day), standing] + [self._run_text(day)] * (day in self._run_scores))

    def _run_text(self, day: date) -> str:
        """Return the label of a day's run, with its best score."""
        best, name = self._run_scores.get(day), tr("Daily run in the arcade")
        return name if best is None else f"{name} · {tr('Best {score}', score=number(best))}"

    def _streak_text(self) -> str:
        return names.streak(self._streak) if self._streak else tr("Finish today’s deal to start a streak")

    def _note(self) -> str:
        """Return what matters most about the chosen day."""
        attempt, best = self._attempt, self._best
        if self._rules not in MEDAL_RULES:
            return tr("Only Classic and Two-way earn medals.")
        if attempt and not attempt.is_over:
            return tr("In progress: {home}", home=results.cards_home(attempt.game.board))
        if best and best.game.rules == self._rules:
            return f"{words.medal_name(self._medals.get(self._day, Medal.NONE))}\n{words.against_par(best)}"
        if self._day < self._today and self._day not in self._streak_days:
            return tr("A day counts for the streak only if you began its deal on that day.")
        return tr("That is what a steady player scores with these cards. Can you do better?")


def _first_weekday() -> int:
    """Return the day on which the week starts; 0 is Monday. That goes by the place, not by the language."""
    # Read as the C library reads them for dates. Windows and macOS seldom set any.
    if name := next(filter(None, map(os.environ.get, ("LC_ALL", "LC_TIME", "LANG"))), None):
        regions = re.findall(r"[-_]([A-Z]{2})\b", name)
    else:
        regions = [locale["country"] for locale in system.get_pref_locales() if locale["country"]]
    return next((day for day, places in _WEEK_STARTS.items() if set(regions[:1]) & set(places.split())), 0)
