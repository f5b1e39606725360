"""The figures of each rule set that has been played, at each of its lengths."""

from functools import partial

from gaps.core.rules import CLASSIC, PRESETS, TableKind, kind_of
from gaps.core.shape import shape_of_width
from gaps.language import number, tr, translatable
from gaps.play.wording import names
from gaps.store.statistics import RECENT_GAMES
from gaps.ui.pages.page import FOOT, LEFT, WIDTH, Page
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import GOLD, mix
from gaps.ui.widgets.buttons import Button, Style, choices

_ROUNDS = (translatable("First"), translatable("Second"), translatable("Third"), translatable("Later"))
_FIGURES, _RIGHT = 270, LEFT + WIDTH
_CHART_TOP, _CHART_HEIGHT = 350, 300
_LENGTH_PITCH = 56


def kind_name(kind: TableKind) -> str:
    title = names.rules_title(kind.name)
    return title if _is_usual(kind) else tr("{rules}, {n} columns", rules=title, n=kind.columns)


class StatisticsScene(Page):
    """Open it only once a game has been finished."""

    heading = translatable("Statistics")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._played = self.store.played_tables()
        self._names = list(dict.fromkeys(kind.name for kind in self._played))
        chosen = kind_of(self.settings.rules)
        self._show(chosen if chosen in self._played else self._played[0])
        self.focus = self._names.index(self._kind.name)

    def buttons(self) -> list[Button]:
        layout, lengths = self.layout, self._lengths()
        buttons = [self._rule_set(name, 106 + 55 * index) for index, name in enumerate(self._names)]
        if lengths:
            width = len(lengths) * _LENGTH_PITCH - 8
            buttons += choices(
                layout,
                layout.box(_RIGHT - width, 38, width, 46),
                lengths,
                self._kind,
                self._show,
                tr("Columns"),
            )
        return [*buttons, self.back_button()]

    def read_out(self) -> list[str]:
        lines = [f"{label}: {value}" for label, value in self._tiles() if value != "–"]
        if self._figures.won:
            rounds = [f"{tr(label)}: {count}" for label, count in zip(_ROUNDS, self._wins(), strict=True)]
            lines += [tr("Wins by round"), *rounds]
        return [tr(self.heading), *lines]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        soft = canvas.theme.soft_text
        if lengths := self._lengths():
            canvas.label(
                tr("Columns"), _RIGHT - len(lengths) * _LENGTH_PITCH - 6, 61, 19, 120, soft, "midright"
            )
        self._draw_tiles(canvas)
        self._draw_rounds(canvas)
        self._draw_recent(canvas)
        note = tr("Hints, the coach and undoing a redeal count as help. Only games without help set records.")
        canvas.paragraph(note, canvas.layout.box(_FIGURES, FOOT + 12, _RIGHT - _FIGURES, 48), 17)

    def _rule_set(self, name: str, top: float) -> Button:
        show = partial(self._show, next(kind for kind in self._played if kind.name == name))
        style = Style.CHOSEN if name == self._kind.name else Style.PLAIN
        return Button(names.rules_title(name), show, self.layout.box(LEFT, top, 200, 48), style=style)

    def _lengths(self) -> dict[TableKind, str]:
        """None for a rule set that has only been played at its own."""
        kinds = sorted(kind for kind in self._played if kind.name == self._kind.name)
        return {} if all(map(_is_usual, kinds)) else {kind: str(kind.columns) for kind in kinds}

    def _show(self, kind: TableKind) -> None:
        self._kind, self._figures = kind, self.store.statistics(*kind)

    @property
    def _cards(self) -> int:
        return len(shape_of_width(self._kind.columns).cards)

    def _tiles(self) -> tuple[tuple[str, str], ...]:
        figures = self._figures
        won = number(figures.won)
        if figures.played:
            won = tr("{won} ({percent}%)", won=won, percent=round(100 * figures.won / figures.played))
        return (
            (tr("Played"), number(figures.played)),
            (tr("Won"), won),
            (tr("Won without help"), number(figures.unaided_wins)),
            (tr("Streak (best: {best})", best=number(figures.best_streak)), number(figures.streak)),
            (tr("Best score"), _record(figures.best_score)),
            (tr("Best time"), "–" if figures.best_seconds is None else names.clock(figures.best_seconds)),
            (tr("Fewest moves"), _record(figures.fewest_moves)),
            (tr("Most cards home"), _record(figures.most_home)),
        )

    def _draw_tiles(self, canvas: Canvas) -> None:
        for index, (label, value) in enumerate(self._tiles()):
            x, y = _FIGURES + index % 4 * 223, 106 + index // 4 * 122
            canvas.box(canvas.layout.box(x, y, 211, 110), canvas.theme.panel, 14)
            canvas.label(value, x + 105, y + 42, 38, 190, GOLD if index >= 4 else None, "center", "Bold")
            canvas.label(label, x + 105, y + 83, 17, 190, canvas.theme.soft_text, "center")

    def _wins(self) -> list[int]:
        wins = [0] * len(_ROUNDS)
        for round_, count in self._figures.wins_by_round.items():
            wins[min(round_, len(_ROUNDS)) - 1] += count
        return wins

    def _draw_rounds(self, canvas: Canvas) -> None:
        layout, wins = canvas.layout, self._wins()
        canvas.box(layout.box(_FIGURES, _CHART_TOP, 211, _CHART_HEIGHT), canvas.theme.panel, 14)
        canvas.label(tr("Wins by round"), _FIGURES + 20, _CHART_TOP + 32, 21, 171, weight="Bold")
        for index, (label, count) in enumerate(zip(_ROUNDS, wins, strict=True)):
            y = _CHART_TOP + 78 + index * 56
            canvas.label(tr(label), _FIGURES + 20, y, 18, 100, canvas.theme.soft_text)
            canvas.label(number(count), _FIGURES + 191, y, 19, 64, anchor="midright")
            canvas.meter(layout.box(_FIGURES + 20, y + 16, 171, 14), count / max(1, *wins), GOLD)

    def _draw_recent(self, canvas: Canvas) -> None:
        """A bar for each game, as tall as its cards home. Wins wear a star, or a ring if helped."""
        layout, theme, left, width = canvas.layout, canvas.theme, _FIGURES + 223, 657
        canvas.box(layout.box(left, _CHART_TOP, width, _CHART_HEIGHT), theme.panel, 14)
        canvas.label(tr("Cards home in recent games"), left + 22, _CHART_TOP + 32, 21, 340, weight="Bold")
        for icon, label, x, room in (("star", tr("won"), 884, 80), ("ring", tr("won with help"), 996, 124)):
            canvas.icon(icon, layout.at(x, _CHART_TOP + 33), 15, GOLD)
            canvas.label(label, x + 14, _CHART_TOP + 32, 17, room, theme.soft_text)
        floor, tallest, pitch = _CHART_TOP + _CHART_HEIGHT - 22, 190, (width - 72) / RECENT_GAMES
        for cards in (0, self._cards // 2, self._cards):
            y = floor - tallest * cards / self._cards
            canvas.label(str(cards), left + 40, y, 15, 30, theme.soft_text, "midright")
            canvas.box(layout.box(left + 48, y, width - 68, 1), theme.button, 1)
        for index, result in enumerate(self._figures.recent):
            bar, height = left + 54 + index * pitch, max(3, tallest * min(1, result.home / self._cards))
            colour = mix(GOLD, theme.panel, 0.35 * (not result.unaided)) if result.won else theme.edge
            canvas.box(layout.box(bar, floor - height, 15, height), colour, 3)
            if result.won:
                icon = "star" if result.unaided else "ring"
                canvas.icon(icon, layout.at(bar + 7.5, floor - height - 12), 15, GOLD)


def _is_usual(kind: TableKind) -> bool:
    return kind.columns == PRESETS.get(kind.name, CLASSIC).columns


def _record(value: int | None) -> str:
    return "–" if value is None else number(value)
