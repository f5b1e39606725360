"""Runs with the perks that a test asks for."""

from functools import cache
from itertools import count

from gaps.core.arcade.edition import SECOND
from gaps.core.arcade.perks import PERKS
from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import HINT, UNDO, Choice, Use
from gaps.core.arcade.table import RunTable
from gaps.core.board import Board
from gaps.core.moves import REDEAL


@cache
def winning_line(position):
    """By plain search, which is quick on the first tables."""
    seen, waiting = set(), [(position, ())]
    while True:
        position, line = waiting.pop()
        board = position.board
        if board.is_won:
            return line
        for move in sorted(position.legal_moves, key=board.brings_home):
            after = position.after(move)
            if after.board not in seen and not board.is_home(board.cell_of(move.card)):
                seen.add(after.board)
                waiting.append((after, (*line, move)))


def clear(run, pace=1.0):
    return [run.take(run.time + pace, move) for move in winning_line(run.game.position)]


def offering(id, timed=True):
    """With the first table cleared, and that perk on offer."""
    run = Run(next(number for number in count(1) if PERKS[id] in SECOND.offer(number, 1)), timed, SECOND)
    clear(run)
    return run


def holding(*ids, number=1, table=None, edition=SECOND, level=None):
    """At its start, with these perks although none was offered, and perhaps on this table."""
    run = Run(number, edition=edition, level=level)
    for id in ids:
        run.offer = (PERKS[id],)
        run.take(0, Choice(PERKS[id]))
    if table:
        run.table = RunTable(1, Board.parse(table), run.game.rules, run.table.uses)
    return run


def stuck_with_no_life():
    run = offering("tightrope")
    run.take(run.time, Choice(PERKS["tightrope"]))
    while not run.is_stuck:
        board = run.game.board
        moves = [
            move for move in run.game.position.legal_moves if not board.is_home(board.cell_of(move.card))
        ]
        run.take(run.time, REDEAL if run.redeals_left else moves[0])
    return run


def any_step(run, chance):
    if run.offer:
        return Choice(
            chance.choice(
                [
                    None,
                    *(
                        perk
                        for perk in run.offer
                        if run.rank(perk) < min(len(perk.amounts), run.edition.most_rank)
                    ),
                ]
            )
        )
    moves = run.game.position.legal_moves
    if moves and chance.random() < 0.7:
        return chance.choice([*filter(run.game.board.brings_home, moves), *moves])
    steps = [Use(perk, chance.choice(run.moves_with(perk))) for perk in run.usable_powers] or [HINT]
    if run.can_undo:
        steps += [UNDO, UNDO]
    return REDEAL if run.redeals_left and chance.random() < 0.1 else chance.choice(steps)
