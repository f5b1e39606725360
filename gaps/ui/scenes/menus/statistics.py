"""The statistics of each rule set."""

from datetime import date

from gaps.core.rules import HOUSE, PRESETS
from gaps.core.shape import FULL
from gaps.language import trn
from gaps.play.wording import names
from gaps.store.store import Store
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.menus.page import FOOT, LEFT, WIDTH, Page
from gaps.ui.shell.scene import Stage
from gaps.ui.style.theme import GOLD, mix
from gaps.ui.widgets.buttons import Button, choices

_NAMES = (*(name for name, rules in PRESETS.items() if rules.shape == FULL), HOUSE)
_ROUNDS_CHARTED = 4
_CHART_TOP, _CHART_HEIGHT = 384, 266


class StatisticsScene(Page):
    heading = "Statistics"

    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage)
        self._store, self._settings = store, store.settings
        self._choose(self._settings.rules.name)
        self._daily_streak = self._store.daily_streak(date.today())
        self.focus = _NAMES.index(self._name)

    def buttons(self) -> list[Button]:
        layout, labels = self.layout, {name: names.rules_title(name) for name in _NAMES}
        tabs = choices(layout, layout.box(LEFT, 100, WIDTH, 48), labels, self._name, self._choose)
        return [*tabs, self.back_button()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        streak = trn("Daily deal streak: {n} day", "Daily deal streak: {n} days", self._daily_streak)
        canvas.text(streak, canvas.layout.at(LEFT + WIDTH, 60), 20, GOLD, "midright")
        self._draw_tiles(canvas)
        self._draw_rounds(canvas)
        self._draw_recent(canvas)
        note = (
            "Hints, the coach and undoing a redeal count as help. A game that played itself sets no record."
        )
        canvas.text(
            note, canvas.layout.at(LEFT + WIDTH, FOOT + 25), 17, canvas.theme.soft_text, "midright", "Regular"
        )

    def _choose(self, name: str) -> None:
        self._name, self._figures = name, self._store.statistics(name)

    def _draw_tiles(self, canvas: Canvas) -> None:
        figures, layout = self._figures, canvas.layout
        rate = f" ({figures.won / figures.played:.0%})" if figures.played else ""
        tiles = {
            "Played": f"{figures.played:,}",
            "Won": f"{figures.won:,}{rate}",
            "Won without help": f"{figures.unaided_wins:,}",
            "Streak": f"{figures.streak:,}",
            "Best score": "–" if figures.best_score is None else f"{figures.best_score:,}",
            "Best time": "–" if figures.best_seconds is None else names.clock(figures.best_seconds),
            "Fewest moves": "–" if figures.fewest_moves is None else f"{figures.fewest_moves:,}",
            "Best streak": f"{figures.best_streak:,}",
        }
        for index, (label, value) in enumerate(tiles.items()):
            x, y = LEFT + index % 4 * 278, 168 + index // 4 * 106
            canvas.box(layout.box(x, y, 266, 94), canvas.theme.panel, 14)
            canvas.text(value, layout.at(x + 133, y + 36), 36, GOLD if index >= 4 else None, "center", "Bold")
            canvas.text(label, layout.at(x + 133, y + 72), 17, canvas.theme.soft_text, "center")

    def _draw_rounds(self, canvas: Canvas) -> None:
        layout, wins = canvas.layout, [0] * _ROUNDS_CHARTED
        for round_, count in self._figures.wins_by_round.items():
            wins[min(round_, _ROUNDS_CHARTED) - 1] += count
        canvas.box(layout.box(LEFT, _CHART_TOP, 405, _CHART_HEIGHT), canvas.theme.panel, 14)
        canvas.text("Wins by round", layout.at(LEFT + 22, _CHART_TOP + 32), 21, weight="Bold")
        for index, count in enumerate(wins):
            y = _CHART_TOP + 84 + index * 46
            label = ("First", "Second", "Third", "Later")[index]
            canvas.text(label, layout.at(LEFT + 22, y), 18, canvas.theme.soft_text)
            canvas.meter(layout.box(LEFT + 96, y - 8, 220, 16), count / max(1, *wins), GOLD)
            canvas.text(f"{count:,}", layout.at(LEFT + 385, y), 19, anchor="midright")

    def _draw_recent(self, canvas: Canvas) -> None:
        """A bar for each game, as tall as its cards home. Wins wear a star, or a ring if helped."""
        layout, theme, left = canvas.layout, canvas.theme, 467
        canvas.box(layout.box(left, _CHART_TOP, 683, _CHART_HEIGHT), theme.panel, 14)
        canvas.text("Cards home in recent games", layout.at(left + 22, _CHART_TOP + 32), 21, weight="Bold")
        if not self._figures.recent:
            empty = "Finish a game under these rules and it will show here."
            canvas.text(
                empty, layout.at(left + 341, _CHART_TOP + 145), 19, theme.soft_text, "center", "Regular"
            )
            return
        for icon, label, x in (("star", "won", 920), ("ring", "won with help", 1000)):
            canvas.icon(icon, layout.at(x, _CHART_TOP + 33), 15, GOLD)
            canvas.text(label, layout.at(x + 14, _CHART_TOP + 32), 17, theme.soft_text)
        floor, tallest = _CHART_TOP + _CHART_HEIGHT - 22, 160
        for cards in (0, len(FULL.cards) // 2, len(FULL.cards)):
            y = floor - tallest * cards / len(FULL.cards)
            canvas.text(str(cards), layout.at(left + 40, y), 15, theme.soft_text, "midright")
            canvas.box(layout.box(left + 48, y, 615, 1), theme.button, 1)
        for index, result in enumerate(self._figures.recent):
            bar_x, height = left + 54 + index * 20.3, max(3, tallest * result.home / len(FULL.cards))
            colour = mix(GOLD, theme.panel, 0.35 * result.aided) if result.won else theme.edge
            canvas.box(layout.box(bar_x, floor - height, 15, height), colour, 3)
            if result.won:
                canvas.icon(
                    "ring" if result.aided else "star", layout.at(bar_x + 7.5, floor - height - 12), 15, GOLD
                )
