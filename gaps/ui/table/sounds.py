"""The sounds of a playthrough."""

from gaps.core.moves import row_and_column
from gaps.play.events import Event, Moved, Rewound

_CHAIN_SOUNDS_FROM = 3


def sounds_of(event: Event) -> list[str]:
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
