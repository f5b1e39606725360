import random
import sqlite3
import subprocess
import sys
import textwrap
from contextlib import closing
from dataclasses import replace

from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.steps import END
from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.store.files import FILE_NAME, data_folder
from tests.core.examples import FIXTURES, essence

PROJECT = FIXTURES.parent.parent
PAGE = 4096

# Not imported from the tests' examples, which would cost each process the start-up of Hypothesis.
_PRELUDE = """
import os, sys
from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import Rules
from gaps.store.store import Store

def endless(deal):
    return Attempt(Game(deal, Rules(two_way=True, redeals=None, redeal_any_time=True)))

def step(attempt):
    attempt.game.play([*attempt.game.position.legal_moves, REDEAL][0])
    return attempt
"""


def start_process(script, *arguments):
    return subprocess.Popen(
        [sys.executable, "-c", _PRELUDE + textwrap.dedent(script), *map(str, arguments)],
        cwd=PROJECT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def lines_from(process):
    output, _ = process.communicate(timeout=60)
    assert process.returncode == 0, output
    return output.splitlines()


def store_path():
    return data_folder() / FILE_NAME


def sql(statement, *values):
    with closing(sqlite3.connect(store_path())) as db, db:
        return db.execute(statement, values).fetchall()


def wipe(table_or_index):
    """Zero its first page, which in a small store is all of it."""
    [(page,)] = sql("SELECT rootpage FROM sqlite_master WHERE name = ?", table_or_index)
    with store_path().open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def notices(store):
    store.flush()
    return list(iter(store.next_notice, None))


def saved(store, deal=1, *moves):
    attempt = Attempt(Game(deal))
    attempt.game.play_all(moves)
    attempt.help.hints = int(not moves)  # or the deal would only have been looked at
    store.save(attempt)
    store.flush()
    return attempt


def score_in(run):
    before, chance = run.score, random.Random(1)
    while run.score == before:
        assert not run.is_over
        position = run.game.position
        best = max(
            position.legal_moves,
            key=lambda move: position.after(move).board.home + chance.random(),
            default=REDEAL,
        )
        run.take(run.time + 0.1, best)


def saved_run(store, scoring_moves=1, ended=True, timed=True, pasted=False):
    attempt = RunAttempt(Run(1, timed), pasted=pasted)
    for _ in range(scoring_moves):
        score_in(attempt.run)
    if ended:
        attempt.run.take(attempt.run.time, END)
    store.runs.save(attempt)
    store.flush()
    return attempt


def latest(store):
    return store.load(store.games(0, 1)[0].id)


def continued(store):
    """The game that Continue opens."""
    return store.load(store.unfinished().id)


def whole(attempt):
    """Games compare by identity, so this gives all of an attempt in a form that compares by value."""
    return replace(attempt, game=essence(attempt.game))
