"""The strips above and below the table."""

from pygame import Rect

from gaps.core.shape import FULL
from gaps.solver.advice import Verdict
from gaps.ui import wording
from gaps.ui.coach import Coach
from gaps.ui.match import Match
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.theme import GOLD, GOOD, WARNING, Colour

_COACH_WIDTH = 345


def draw_header(canvas: Canvas, match: Match) -> None:
    header, px, soft = canvas.layout.header, canvas.layout.px, canvas.theme.soft_text
    game = match.game
    upper, lower = header.centery - px(11), header.centery + px(12)

    logo = canvas.text("GAPS", header.midleft, 34, weight="Black")
    left = logo.right + px(16)
    canvas.text(wording.rules_name(game.rules), (left, upper), 18)
    canvas.text(wording.deal_name(game.start, match.attempt.daily), (left, lower - px(1)), 17, soft)

    canvas.text(f"{game.board.home} of {len(FULL.cards)} home", (header.centerx, upper), 19, anchor="center")
    meter = Rect(0, 0, px(280), px(9))
    meter.center = header.centerx, lower + px(1)
    canvas.meter(meter, match.shown_home / len(FULL.cards), GOLD)

    rounds = "" if game.rules.redeals is None else f" of {game.rules.redeals + 1}"
    figures = (
        ("TIME", wording.clock(match.attempt.seconds) if match.is_kept else "–", 0, None),
        ("MOVES", f"{game.moves:,}", 96, None),
        ("ROUND", f"{game.round}{rounds}", 180, None),
        ("SCORE", f"{round(match.shown_score):,}", 276, GOLD),
    )
    for label, value, inset, colour in figures:
        right = header.right - px(inset)
        canvas.text(label, (right, upper - px(3)), 14, soft, "midright")
        canvas.text(value, (right, lower - px(2)), 24, colour, "midright", "Bold")


def draw_status(
    canvas: Canvas, message: str, colour: Colour | None = None, beside_coach: bool = False
) -> None:
    status = canvas.layout.status
    room = status.width - beside_coach * canvas.layout.px(_COACH_WIDTH)
    canvas.text(message, status.midleft, 20, colour, widest=room)


def draw_coach(canvas: Canvas, coach: Coach) -> None:
    lost = "not winnable this round" if coach.way_back is None else "no longer winnable this round"
    verdict, icon, colour = {
        Verdict.WINNABLE: ("winnable", "tick", GOOD),
        Verdict.UNWINNABLE: (lost, "cross", WARNING),
        Verdict.UNKNOWN: ("looking…" if coach.is_weighing else "not sure", "dash", canvas.theme.soft_text),
    }[coach.verdict]
    words = f"Coach: {verdict}"
    label = canvas.text(words, canvas.layout.status.midright, 18, colour, "midright")
    canvas.icon(icon, (label.left - canvas.layout.px(15), label.centery), 16, colour)
