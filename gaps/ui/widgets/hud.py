"""The strips above and below the table."""

from gaps.core.attempt import Attempt
from gaps.core.rules import Rules
from gaps.language import number, tr
from gaps.play.wording import names, results
from gaps.play.wording.table import Message, Tone
from gaps.store.settings import Settings
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style.theme import GOLD, LIT, WARNING, Colour
from gaps.ui.table.view import TableView


def draw_header(canvas: Canvas, attempt: Attempt, view: TableView, settings: Settings) -> None:
    """Draw a game's name, its cards home and its figures above the table."""
    game = attempt.game
    _draw_names(canvas, game.rules, game.start, attempt.daily)
    _draw_home(canvas, results.cards_home(game.board), view.shown_home / len(game.board.shape.cards))
    redeals = game.rules.redeals
    rounds = (
        str(game.round)
        if redeals is None
        else tr("{n} of {all}", n=game.round, all=max(redeals + 1, game.round))
    )
    figures = [
        None if settings.hide_clock else (tr("TIME"), names.clock(attempt.seconds), None, 0),
        (tr("MOVES"), number(game.moves), None, 0),
        (tr("ROUND"), rounds, None, 0),
        None if settings.hide_score else (tr("SCORE"), number(round(view.shown_score)), GOLD, 24),
    ]
    for index, (label, value, colour, apart) in enumerate(filter(None, figures)):
        _draw_figure(canvas, 100 * index + apart, label, value, colour)


@reused
def _draw_names(canvas: Canvas, rules: Rules, start: object, daily: bool) -> None:
    """Name the rules and the deal, at the left."""
    header, px = canvas.layout.header, canvas.layout.px
    room, deal = header.width // 2 - px(156), results.graded_name(start, daily, rules)
    canvas.text(
        names.rules_name(rules), (header.left, header.centery - px(13)), 24, weight="Bold", widest=room
    )
    canvas.text(deal, (header.left, header.centery + px(13)), 17, canvas.theme.soft_text, widest=room)


@reused
def _draw_home(canvas: Canvas, words: str, share: float) -> None:
    """Show the cards home, in the middle."""
    header, px = canvas.layout.header, canvas.layout.px
    canvas.text(words, (header.centerx, header.centery - px(11)), 19, anchor="center")
    meter = header.move_to(size=(px(280), px(9)), center=(header.centerx, header.centery + px(13)))
    canvas.meter(meter, share, GOLD)


@reused
def _draw_figure(canvas: Canvas, from_right: int, label: str, value: str, colour: Colour | None) -> None:
    """Write a figure under its label, this many units from the right."""
    header, px = canvas.layout.header, canvas.layout.px
    right, soft = header.right - px(from_right), canvas.theme.soft_text
    canvas.text(label, (right, header.centery - px(14)), 14, soft, "midright", widest=px(86))
    canvas.text(value, (right, header.centery + px(10)), 24, colour, "midright", "Bold", px(86))


def draw_status(canvas: Canvas, message: Message, room_taken: int = 0, raised: int = 0) -> None:
    """Draw the line under the table."""
    status, theme = canvas.layout.status.move(0, -raised), canvas.theme
    colours = {Tone.QUIET: theme.soft_text, Tone.HELP: LIT, Tone.NEWS: GOLD, Tone.WARNING: WARNING}
    canvas.text(message.text, status.midleft, 20, colours.get(message.tone), widest=status.width - room_taken)


def draw_coach(canvas: Canvas) -> int:
    """Say that the coach is on. Returns the width that this takes."""
    label = canvas.text(tr("Coach on"), canvas.layout.status.midright, 18, canvas.theme.soft_text, "midright")
    return label.width + canvas.layout.px(20)
