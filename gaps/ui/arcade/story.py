"""The story of a run: what each table paid, and what each perk brought in."""

from typing import NamedTuple

from gaps.core.arcade.perks import Perk
from gaps.core.arcade.run import Run
from gaps.core.arcade.stages import LAST_STAGE
from gaps.core.arcade.steps import Use
from gaps.language import number, tr, trn
from gaps.play.race import choices_of
from gaps.play.wording import arcade as words
from gaps.play.wording import perks
from gaps.ui.arcade.look import ALARM
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style.theme import GOLD, LIT
from gaps.ui.widgets.badge import badge

LEFT, WIDTH = 66, 620
_FLOOR, _TALLEST, _SMALL_BADGE = 420, 128, 32
_LIST, _LINE = 490, 36


class Story(NamedTuple):
    points: tuple[int, ...]  # table by table
    cleared: int
    taken: tuple[Perk | None, ...]  # before each table
    deeds: tuple[tuple[Perk, str], ...]
    best_combo: int

    @classmethod
    def of(cls, run: Run) -> "Story":
        taken = (None, *choices_of(run))
        deeds = tuple((perk, _deed(run, perk)) for perk in run.perks)
        return cls(tuple(run.table_points), len(run.tallies), taken, deeds, run.scorer.best_combo)

    def read_out(self) -> list[str]:
        tables = (
            " · ".join([tr("Stage {stage}", stage=stage), words.points(points)])
            for stage, points in enumerate(self.points, 1)
        )
        deeds = (" · ".join(filter(None, (perks.name(perk), deed.strip("–")))) for perk, deed in self.deeds)
        return [*tables, " · ".join([tr("Best combo"), _cards(self.best_combo)]), *deeds]


def _deed(run: Run, perk: Perk) -> str:
    if perk.power:
        uses = sum(isinstance(step, Use) and step.perk is perk for _, step in run.steps)
        return trn("{n} use", "{n} uses", uses)
    points = run.scorer.by_perk[perk]
    if perk.boost or points:
        return f"{'−' if points < 0 else '+'}{number(abs(points))}"
    return "–"


def _cards(count: int) -> str:
    return trn("{n} card", "{n} cards", count)


@reused
def draw_bars(canvas: Canvas, story: Story, grown: float) -> None:
    """A bar for each table, over the perk that was taken for it."""
    layout, theme, pitch = canvas.layout, canvas.theme, WIDTH / LAST_STAGE
    most = max(*story.points, 1)
    for index in range(LAST_STAGE):
        middle = LEFT + (index + 0.5) * pitch
        points = story.points[index] if index < len(story.points) else None
        height = 4 + _TALLEST * grown * (points or 0) / most
        colour = (
            theme.button
            if points is None
            else ALARM
            if index >= story.cleared
            else GOLD
            if points == most
            else LIT
        )
        canvas.box(layout.box(middle - 27, _FLOOR - height, 54, height), colour, min(6, height / 2))
        if points is not None:
            canvas.label(
                words.short_number(points), middle, _FLOOR - height - 14, 16, pitch - 3, None, "center"
            )
        if perk := story.taken[index] if index < len(story.taken) else None:
            canvas.image(badge(perk, layout.px(_SMALL_BADGE)), layout.at(middle, _FLOOR + 23))
        else:
            canvas.label(str(index + 1), middle, _FLOOR + 22, 18, pitch, theme.soft_text, "center")


@reused
def draw_deeds(canvas: Canvas, story: Story) -> None:
    layout, half = canvas.layout, WIDTH / 2
    lines = [(None, tr("Best combo"), _cards(story.best_combo))]
    for index, (perk, name, deed) in enumerate(
        [*lines, *((each, perks.name(each), deed) for each, deed in story.deeds)]
    ):
        x, y = LEFT + index % 2 * (half + 12), _LIST + index // 2 * _LINE
        if perk:
            canvas.image(badge(perk, layout.px(_SMALL_BADGE)), layout.at(x + 16, y))
        else:
            canvas.icon("star", layout.at(x + 16, y), 24, GOLD)
        canvas.label(name, x + 38, y, 19, 150)
        canvas.label(deed, x + half - 12, y, 19, 106, GOLD, "midright", "Bold")
