"""The figures of each rule set that has been played, at each of its lengths."""

from gaps.core.rules import CLASSIC, PRESETS, TableKind, kind_of
from gaps.core.shape import shape_of_width
from gaps.language import number, tr, translatable
from gaps.play.wording import names
from gaps.ui.pages.page import FOOT, LEFT, TOP, WIDTH, Page
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import GOLD
from gaps.ui.widgets import chart, portrait
from gaps.ui.widgets.buttons import Button, choices

_ROUNDS = (
    translatable("{n} in the first round"),
    translatable("{n} in the second round"),
    translatable("{n} in the third round"),
    translatable("{n} in a later round"),
)
_FIGURES, _RIGHT = 290, LEFT + WIDTH


class StatisticsScene(Page):
    """The counts, records and recent games of one kind of table. It needs a finished game."""

    heading = translatable("Statistics")
    host = portrait.PROGRESS

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._played, chosen = list(self.store.tallies()), kind_of(self.settings.rules)
        self._show(chosen if chosen in self._played else self._played[0])
        self.focus = list(self._rule_sets()).index(self._kind.name)

    def buttons(self) -> list[Button]:
        layout, chosen, rule_sets = self.layout, self._kind, self._rule_sets()
        area = layout.box(LEFT, TOP, 224, 55 * len(rule_sets) - 8)
        buttons = choices(layout, area, rule_sets, chosen.name, self._show_longest, columns=1)
        if lengths := self._lengths():
            area = layout.box(_RIGHT - 56 * len(lengths) + 8, 34, 56 * len(lengths) - 8, 46)
            buttons += choices(layout, area, lengths, chosen, self._show, tr("Columns"))
        return buttons + self.foot()

    def read_out(self) -> list[str]:
        lines = [f"{label}: {value}" for label, value in self._tiles() if value != "–"]
        return [tr(self.heading), *lines, self._wins_by_round()]

    def draw_content(self, canvas: Canvas) -> None:
        layout, soft = canvas.layout, canvas.theme.soft_text
        if lengths := self._lengths():
            canvas.label(tr("Columns"), _RIGHT - len(lengths) * 56 - 6, 57, 19, 120, soft, "midright")
        canvas.panel(layout.box(_FIGURES, TOP, _RIGHT - _FIGURES, 544))
        for index, (label, value) in enumerate(self._tiles()):
            x, y = _FIGURES + 115 + index % 4 * 210, TOP + 48 + index // 4 * 100
            canvas.label(value, x, y, 38, 196, GOLD if index >= 4 else None, "center", "Bold")
            canvas.label(label, x, y + 37, 17, 196, soft, "center")
        canvas.label(self._wins_by_round(), 720, TOP + 236, 19, 800, None, "center", "Regular")
        canvas.label(tr("Cards home in recent games"), _FIGURES + 30, 406, 21, 500, weight="Bold")
        canvas.label(tr("Gold bars are wins"), _RIGHT - 30, 406, 17, 280, GOLD, "midright", "Regular")
        homes, cards = (
            [each.home for each in self._figures.recent],
            len(shape_of_width(self._kind.columns).cards),
        )
        chart.draw_bars(canvas, layout.box(_FIGURES + 30, 444, 800, 178), homes, cards, GOLD)
        note = tr("Hints, the coach and undoing a redeal count as help. Only games without help set records.")
        canvas.paragraph(note, layout.box(_FIGURES, FOOT + 10, _RIGHT - _FIGURES, 48), 17)

    def _show(self, kind: TableKind) -> None:
        self._kind, self._figures = kind, self.store.statistics(*kind)

    def _show_longest(self, name: str) -> None:
        """Show a rule set at the longest of its lengths that has been played."""
        self._show(max(kind for kind in self._played if kind.name == name))

    def _rule_sets(self) -> dict[str, str]:
        return {kind.name: names.rules_title(kind.name) for kind in self._played}

    def _lengths(self) -> dict[TableKind, str]:
        """Return the lengths to choose between: none, if the rule set has only been played at its own."""
        kinds = sorted(kind for kind in self._played if kind.name == self._kind.name)
        is_usual = [kind.columns for kind in kinds] == [PRESETS.get(self._kind.name, CLASSIC).columns]
        return {} if is_usual else {kind: str(kind.columns) for kind in kinds}

    def _tiles(self) -> tuple[tuple[str, str], ...]:
        """Return each figure's label and value."""
        figures = self._figures
        percent = round(100 * figures.won / max(1, figures.played))
        return (
            (tr("Played"), number(figures.played)),
            (tr("Wins"), tr("{won} ({percent}%)", won=number(figures.won), percent=percent)),
            (tr("Won without help"), number(figures.unaided_wins)),
            (tr("Streak (best: {best})", best=number(figures.best_streak)), number(figures.streak)),
            (tr("Best score"), _record(figures.best_score)),
            (tr("Best time"), "–" if figures.best_seconds is None else names.clock(figures.best_seconds)),
            (tr("Fewest moves"), _record(figures.fewest_moves)),
            (tr("Most cards home"), _record(figures.most_home)),
        )

    def _wins_by_round(self) -> str:
        wins = [0] * len(_ROUNDS)
        for round_, count in self._figures.wins_by_round.items():
            wins[min(round_, len(_ROUNDS)) - 1] += count
        counts = [tr(label, n=number(count)) for label, count in zip(_ROUNDS, wins, strict=True) if count]
        return tr("Wins: {rounds}", rounds=", ".join(counts)) if counts else ""


def _record(value: int | None) -> str:
    """Write a record, or a dash if none is set."""
    return "–" if value is None else number(value)
