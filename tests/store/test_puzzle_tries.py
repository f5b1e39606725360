import sqlite3
from contextlib import closing

import pytest

from gaps.core.puzzles.catalogue import puzzle_named
from gaps.core.puzzles.puzzle import OwnMistake
from gaps.core.puzzles.tries import Try
from gaps.play.puzzle_playthrough import due
from gaps.store.files import FILE_NAME

PUZZLE = puzzle_named("order-1")
START = PUZZLE.game().position
BAD = next(move for move in START.legal_moves if move != PUZZLE.line[0])
MISS = Try("rated-1", 1.7e9, False, 900)


def test_tries_and_mistakes_are_there_in_another_window(store, open_store):
    store.puzzles.add_try(MISS)
    store.puzzles.add_mistake(START, BAD, PUZZLE.line)
    store.flush()
    kept = open_store().puzzles
    miss, mistake = kept.tries()
    assert miss[:4] == MISS[:4] and not mistake.solved
    assert kept.find(mistake.puzzle) == OwnMistake.made_at(START, BAD, PUZZLE.line)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE mistakes SET line = ''",
        "UPDATE mistakes SET board = 'x'",
        "UPDATE mistakes SET move = 'redeal', line = ''",
        "UPDATE mistakes SET time = 1e300",
        "UPDATE mistakes SET time = 'noon'",
        "DELETE FROM mistakes; INSERT INTO tries VALUES ('rated-2', 1.7e9, 0, 'hard', 0)",
        "DELETE FROM mistakes; INSERT INTO tries VALUES ('from-a-later-version', 1.7e9, 0, 900, 0)",
    ],
)
def test_a_row_that_makes_no_sense_is_passed_over(store, gaps_home, damage):
    store.puzzles.add_try(MISS)
    store.puzzles.add_mistake(START, BAD, PUZZLE.line)
    store.flush()
    with closing(sqlite3.connect(gaps_home / FILE_NAME)) as db:
        db.executescript(damage)
    assert [puzzle.id for puzzle in due(store.puzzles, 2**33)] == ["rated-1"]
