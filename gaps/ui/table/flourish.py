"""The sparks, words and sounds that reward a move."""

from gaps.core.moves import row_and_column
from gaps.language import number, tr
from gaps.play.events import Event, Moved, Rewound
from gaps.ui.style import timing
from gaps.ui.style.theme import GOLD, WHITE
from gaps.ui.table.choreography import middle
from gaps.ui.table.effects import PARTY_COLOURS, Effects

LANDING = timing.SLIDE * 0.7
_RIPPLE, _CHAIN_SOUNDS_FROM = 0.04, 3


def sparkle(effects: Effects, moved: Moved) -> None:
    """Throw sparks along the cards that have come home, or the whole row if that is finished."""
    if moved.cards_home <= 0:
        return
    row, column = row_and_column(moved.move.cell)
    board, heat = moved.after.board, min(moved.chain, 8)
    effects.burst((column, row), 6 + heat, 0.8 + 0.1 * heat, LANDING)
    end = board.shape.first_column + board.runs[row]
    for step, flashed in enumerate(range(0 if moved.finishes_row else column, end)):
        effects.flash((flashed, row), LANDING + step * _RIPPLE)
        if moved.finishes_row:
            effects.burst((flashed, row), 3, 1.1, LANDING + step * _RIPPLE, PARTY_COLOURS[step % 6])


def announce(effects: Effects, moved: Moved, hide_score: bool) -> None:
    """Pop up the points of a move in an ordinary game, and say when no move is left."""
    row, column = row_and_column(moved.move.cell)
    centre, points = middle(moved.after.board.shape), number(moved.points)
    if moved.finishes_row:
        words = tr("Row complete") + ("" if hide_score else f"  +{points}")
        effects.banner(words, (centre[0] - 0.5, row), GOLD, LANDING)
    elif moved.cards_home > 0 and not hide_score:
        effects.score(
            f"+{points}", (column, row + 0.3), 0.3 + 0.04 * (min(moved.chain, 8) // 4), GOLD, LANDING
        )
    if not (moved.after.legal_moves or moved.after.board.is_won):
        effects.banner(tr("No moves left"), centre, WHITE, 0.25 + timing.BANNER * moved.finishes_row)


def sounds_of(event: Event) -> list[str]:
    """Return the names of the sounds that an event makes."""
    if isinstance(event, Rewound):
        return ["undo"]
    if not isinstance(event, Moved):
        return []
    if event.cards_home <= 0:
        return ["slide"]
    run = event.after.board.runs[row_and_column(event.move.cell)[0]]
    sounds = ["slide", f"home-{run}"]
    if event.finishes_row:
        sounds.append("row")
    if event.chain >= _CHAIN_SOUNDS_FROM:
        sounds.append("chain")
    return sounds
