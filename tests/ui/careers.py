"""A store as some weeks of play would leave it."""

import random
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from gaps.core.puzzles.catalogue import chapters
from gaps.core.puzzles.standing import Standing
from gaps.core.puzzles.tries import DAY, Try
from gaps.core.rules import CLASSIC, PRESETS, TWO_WAY, Rules
from gaps.core.stars import Stars
from gaps.store import transfer
from gaps.store.rows import read_progress
from gaps.store.store import Store
from tests.clocks import TODAY, SetClock
from tests.store.support import saved_run
from tests.store.test_statistics import play_daily, record


def fill(store):
    transfer.add_to(store, _career())


@cache
def _career():
    clock = SetClock()
    clock.advance(-3600)  # whichever test asks first, it comes before that test's own play
    with TemporaryDirectory() as folder, closing(Store(Path(folder), clock)) as store:
        _play_for_weeks(store)
        return store.read(read_progress)


def _play_for_weeks(store):
    chance = random.Random(1)
    for rules, games in (
        (CLASSIC, 12),
        (TWO_WAY, 6),
        (PRESETS["house-of-commons"], 3),
        (Rules(columns=5), 2),
    ):
        for deal in range(1, games + 1):
            won, cards = chance.random() < 0.4, len(rules.shape.cards)
            record(store, deal, rules, won=won, home=cards if won else chance.randrange(cards), undos=1)
    for days_ago, won in enumerate((True, False, True, True, False)):
        play_daily(store, days_ago, today=TODAY, won=won, aided=days_ago == 2, undos=1)
    for index, chapter in enumerate(chapters()[:6]):
        for puzzle in chapter.puzzles[: 20 - 3 * index]:
            store.puzzles.add_stars(puzzle.id, Stars.SOLVED if index % 2 else ~Stars.NONE)
    standing = Standing([])
    for index in range(60):
        puzzle, when = standing.next_puzzle(), 1_700_000_000.0 + index
        standing.add(Try(puzzle.id, when, chance.random() < 0.66 + index / 300, puzzle.rating))
    for index, each in enumerate(standing.history):
        when = store.clock.now() - (60 - index) * DAY / 4
        store.puzzles.add_try(Try(each.puzzle, when, each.solved, each.difficulty))
    for _ in range(14):
        saved_run(store)
    store.write(lambda db: db.execute("UPDATE runs SET stage = 5, score = rowid * 9000 << rowid * 5 % 9"))
