"""An arcade run as a row of Your games."""

from functools import partial

from gaps.core.arcade.edition import EDITIONS
from gaps.language import moment, tr
from gaps.play.session import runs
from gaps.play.session.session import Session
from gaps.play.wording import arcade as words
from gaps.play.wording import perks
from gaps.store.runs import RunSummary
from gaps.ui.pages.page import LEFT
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style.theme import GOLD, LIT, PINK
from gaps.ui.widgets.badge import badge
from gaps.ui.widgets.commands import Command


def commands(session: Session, run: RunSummary) -> list[Command]:
    """Return a run's commands. An unfinished one is only resumed, or its cards would show with no clock."""
    if not run.is_over:
        return [Command(tr("Resume"), partial(runs.resume, session, run.id), primary=True)]
    uses = {tr("Same tables"): runs.again, tr("Review"): runs.review, tr("Watch"): runs.watch}
    return [Command(label, partial(runs.with_stored, session, run.id, use)) for label, use in uses.items()]


def about(run: RunSummary) -> list[str]:
    """Return what the row shows, to be spoken."""
    return [_name(run), _reach(run), words.points(run.score), *map(perks.name, run.perks)]


@reused
def draw(canvas: Canvas, run: RunSummary, top: float) -> None:
    layout, soft = canvas.layout, canvas.theme.soft_text
    icon, colour = ("crown", GOLD) if run.cleared_all else ("spark", PINK) if run.is_over else ("arrow", LIT)
    canvas.icon(icon, layout.at(LEFT + 32, top + 35), 24, colour)
    canvas.label(_name(run), LEFT + 62, top + 23, 20, 410)
    effort = f"{moment(run.updated)} · {words.points(run.score)}"
    canvas.label(effort, LEFT + 62, top + 49, 17, 415, soft, weight="Regular")
    canvas.label(_reach(run), 540, top + 20, 18, 215, soft if colour is PINK else colour)
    for index, perk in enumerate(run.perks):
        canvas.image(badge(perk, layout.px(28)), layout.at(554 + index * 30.5, top + 50))
    if not run.perks:
        cleared = 1 if run.cleared_all else (run.stage - 1) / EDITIONS[run.edition].last_stage(run.level)
        canvas.meter(layout.box(540, top + 45, 210, 8), cleared, GOLD)


def _name(run: RunSummary) -> str:
    return f"{words.edition_name(run.edition)} · {words.run_name(run.number, run.timed)}"


def _reach(run: RunSummary) -> str:
    won = tr("Level {level} won", level=run.level) if run.level else tr("Every table cleared")
    return won if run.cleared_all else words.saved_stage(run)
