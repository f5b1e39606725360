"""The strips above and below the table."""

from pygame import Rect

from gaps.core.attempt import Attempt
from gaps.language import number, tr
from gaps.play.coach import Coach
from gaps.play.wording import names, results
from gaps.play.wording.table import Message, Tone
from gaps.solver.advice import Verdict
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.theme import GOLD, GOOD, LIT, WARNING
from gaps.ui.table.view import TableView


def draw_header(canvas: Canvas, attempt: Attempt, view: TableView) -> None:
    header, px, soft = canvas.layout.header, canvas.layout.px, canvas.theme.soft_text
    game, cards = attempt.game, len(attempt.game.board.shape.cards)
    upper, lower = header.centery - px(11), header.centery + px(12)

    logo = canvas.text("GAPS", header.midleft, 34, weight="Black")
    left = logo.right + px(16)
    canvas.text(names.rules_name(game.rules), (left, upper), 18)
    canvas.text(names.deal_name(game.start, attempt.daily), (left, lower - px(1)), 17, soft)

    canvas.text(results.cards_home(game.board), (header.centerx, upper), 19, anchor="center")
    meter = Rect(0, 0, px(280), px(9))
    meter.center = header.centerx, lower + px(1)
    canvas.meter(meter, view.shown_home / cards, GOLD)

    redeals = game.rules.redeals
    rounds = (
        str(game.round)
        if redeals is None
        else tr("{n} of {all}", n=game.round, all=max(redeals + 1, game.round))
    )
    figures = (
        (tr("TIME"), names.clock(attempt.seconds), 0, None),
        (tr("MOVES"), number(game.moves), 96, None),
        (tr("ROUND"), rounds, 180, None),
        (tr("SCORE"), number(round(view.shown_score)), 276, GOLD),
    )
    for label, value, inset, colour in figures:
        right = header.right - px(inset)
        canvas.text(label, (right, upper - px(3)), 14, soft, "midright")
        canvas.text(value, (right, lower - px(2)), 24, colour, "midright", "Bold")


def draw_status(canvas: Canvas, message: Message, room_taken: int = 0) -> None:
    status, theme = canvas.layout.status, canvas.theme
    colours = {Tone.QUIET: theme.soft_text, Tone.HELP: LIT, Tone.NEWS: GOLD, Tone.WARNING: WARNING}
    canvas.text(message.text, status.midleft, 20, colours.get(message.tone), widest=status.width - room_taken)


def draw_coach(canvas: Canvas, coach: Coach) -> int:
    """Returns the width that it takes."""
    lost = "not winnable this round" if coach.way_back is None else "no longer winnable this round"
    verdict, icon, colour = {
        Verdict.WINNABLE: ("winnable", "tick", GOOD),
        Verdict.UNWINNABLE: (lost, "cross", WARNING),
        Verdict.UNKNOWN: ("looking…" if coach.is_weighing else "not sure", "dash", canvas.theme.soft_text),
    }[coach.verdict]
    words = f"Coach: {verdict}"
    label = canvas.text(words, canvas.layout.status.midright, 18, colour, "midright")
    canvas.icon(icon, (label.left - canvas.layout.px(15), label.centery), 16, colour)
    return label.width + canvas.layout.px(40)
