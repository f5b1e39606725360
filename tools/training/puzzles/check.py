"""Prove the catalogue again by the core's rules, and count how often the simulated players solve it."""

from __future__ import annotations

import argparse
import random
import sys
from collections.abc import Iterator
from statistics import fmean

from gaps.core.errors import IllegalMoveError
from gaps.core.puzzles.catalogue import chapters
from gaps.core.puzzles.puzzle import Chapter, Example, Idea, Puzzle, rules_of
from tools.training.players import CASUAL, PLANNER, Player, wins
from tools.training.puzzles.proofs import needs, shows
from tools.training.puzzles.search import Search, TooLargeError

GAMES = 1000
CASUAL_LIMIT = 1 / 5


def puzzle_faults(idea: Idea, puzzle: Puzzle) -> Iterator[str]:
    game = puzzle.game()
    if game.position.obvious_finish():
        yield "the game would offer to finish it"
    try:
        game.play_all(map(str, puzzle.line))
        if not game.board.is_won:
            yield "its line does not win"
        if not needs(idea, Search(puzzle.rules), puzzle.board):
            yield "it can be won without its idea"
    except IllegalMoveError as error:
        yield str(error)
    except TooLargeError:
        yield "it is too large to prove"
    if idea is not Idea.MAKE_ROOM and share_solved(puzzle, CASUAL) >= CASUAL_LIMIT:
        yield "the casual player solves it too often"


def example_faults(idea: Idea, example: Example) -> Iterator[str]:
    board, search = example.board, Search(rules_of(idea, example.board))
    if not (example.good in search.moves(board) and search.wins(board, example.good)):
        yield "its good move does not win"
    elif not (shows(idea, search, board, example.good) and needs(idea, search, board)):
        yield "it does not show its idea"
    if example.bad and (example.bad not in search.moves(board) or search.wins(board, example.bad)):
        yield "its bad move does not lose"


def share_solved(puzzle: Puzzle, player: Player) -> float:
    return wins(puzzle.game().position, player, GAMES, random.Random(puzzle.id)) / GAMES


def _faults(chapter: Chapter) -> Iterator[str]:
    yield from (
        f"{chapter.idea}'s picture: {fault}" for fault in example_faults(chapter.idea, chapter.example)
    )
    for puzzle in chapter.puzzles:
        yield from (f"{puzzle.id}: {fault}" for fault in puzzle_faults(chapter.idea, puzzle))


def _figures(chapter: Chapter) -> str:
    columns = [puzzle.rules.columns for puzzle in chapter.puzzles]
    moves = [len(puzzle.line) for puzzle in chapter.puzzles]
    casual, planner = ([share_solved(p, player) for p in chapter.puzzles] for player in (CASUAL, PLANNER))
    return (
        f"{chapter.idea:7} {min(columns)}–{max(columns)} columns, {min(moves)}–{max(moves)} moves; "
        f"casual {fmean(casual):.0%} (at most {max(casual):.0%}), planner {fmean(planner):.0%}"
    )


def main() -> None:
    argparse.ArgumentParser(prog="python -m tools.training.puzzles.check", description=__doc__).parse_args()
    faults: list[str] = []
    for chapter in chapters():
        print(_figures(chapter), flush=True)
        faults += _faults(chapter)
    if faults:
        sys.exit("\n".join(faults))
    print("All proved.")


if __name__ == "__main__":
    main()
