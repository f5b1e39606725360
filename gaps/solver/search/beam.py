"""Beam search: breadth first, keeping only the most promising tables after each move."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.solver.advice import WIN_WORTH
from gaps.solver.search.features import survey
from gaps.solver.search.frame import Frame
from gaps.solver.search.goal import Goal
from gaps.solver.search.layer import Layer, children, unscored_children
from gaps.solver.search.network import shipped_network
from gaps.solver.search.packed import (
    cell_slots,
    hash_changes,
    legal_moves,
    pack,
    play,
)
from gaps.solver.search.pruning import MOST_MOVES, crowding
from gaps.solver.search.seen import SeenHashes, SeenTables
from gaps.solver.search.trail import Trail, line_to

Width = Callable[[int, int], int]  # from the depth and the size of the last layer to that of the next

_MOST_EXACT_POSITIONS = 3_000_000  # about 200 MB


@dataclass
class Finding:
    """The best ending that a search met."""

    line: tuple[Move, ...]
    worth: float
    is_exact: bool
    positions: int = 0
    is_complete: bool = False  # it ran out of positions without having left any out


def search(
    position: Position,
    width: Width,
    should_stop: Callable[[], bool] = lambda: False,
    *,
    exact: bool = False,
    settle: bool = False,
    variety: float = 1.0,
) -> Finding:
    """Look for a win. Only an `exact` search that is complete proves that there is none.

    With `settle`, steer for the best ending short of a win instead. `variety` scales the crowding penalty.
    """
    two_way, frame, goal = position.rules.two_way, Frame.of(position.board), Goal(position)
    network = shipped_network(two_way)
    layer = Layer.start(pack(position.board), network)
    root = survey(layer.tables, two_way, frame)
    finding = Finding((), float(goal.worth(root.runs, root.live_gaps)[0]), exact)
    slots = cell_slots(frame)
    seen = SeenTables(_MOST_EXACT_POSITIONS, len(slots)) if exact else SeenHashes()
    if isinstance(seen, SeenTables):
        seen.admit(layer.tables.take(slots, axis=1), layer.hashes)
    else:
        seen.admit(layer.hashes)
    trails: list[Trail] = []
    best_trails: list[Trail] = []
    kept_all = True

    while finding.worth < WIN_WORTH and len(trails) < MOST_MOVES and not should_stop():
        moves = legal_moves(layer.tables, two_way, frame)
        hashes = layer.hashes.take(moves.table) ^ hash_changes(layer.tables, moves)
        if isinstance(seen, SeenHashes):
            new = seen.admit(hashes)
        elif len(hashes) <= seen.room:
            tables = play(layer.tables, moves)
            new = seen.admit(tables.take(slots, axis=1), hashes)
        else:
            break
        if not len(new):
            finding.is_complete = kept_all
            break
        moves = moves.only(new)
        if exact:
            found = unscored_children(tables.take(new, axis=0), moves, hashes.take(new), two_way, frame)
        else:
            found = children(layer, moves, hashes.take(new), network, two_way, frame)
        finding.positions += len(new)

        worths = goal.worth(found.runs, found.live_gaps)
        best = worths.argmax(axis=0, keepdims=True)
        if worths[best[0]] > finding.worth:
            finding.worth = float(worths[best[0]])
            best_trails = [*trails, Trail.of(layer.tables, moves, best)]

        kept, room = np.flatnonzero(found.live_gaps), width(len(trails), len(layer.tables))
        if len(kept) > room:
            if exact:
                break
            kept_all = False
            scores = found.scores - variety * crowding(layer.tables, moves)
            if settle:
                scores += goal.pull(found.runs, found.live_gaps)
            kept = kept.take(scores.take(kept).argpartition(-room)[-room:])
        trails.append(Trail.of(layer.tables, moves, kept))
        layer = found.layer.only(kept)

    finding.line = line_to(0, best_trails, frame)
    return finding
