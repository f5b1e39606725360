"""The figures that a merge could otherwise lower, such as the best streak.

They are raised as the player plays, and stored. If they were worked out when wanted, a loss imported from
another computer could land between two wins, and take a streak or a feat away.
"""

import sqlite3

from gaps.core.rules import HOUSE
from gaps.core.shape import FULL

# SQLite lets any column hold anything. Text sorts above every number, so this passes over a garbled row.
SOUND = "max(score, seconds, moves, rounds, home, ended) < 1e15"
OWN = "NOT (self_played OR pasted)"
UNAIDED = f"NOT aided AND {OWN}"
DEALT = f"deal IS NOT NULL AND {OWN} AND {SOUND}"  # a typed table may be one move from a win
OWN_RUN = "NOT practice AND NOT pasted AND typeof(score) = 'integer' AND typeof(stage) = 'integer'"
SOUND_TRY = "time BETWEEN 86400 AND 8e9 AND coalesce(rating, 0) BETWEEN -1e4 AND 1e4 AND recency < 1e15"

_OF_GAMES = (
    f"""SELECT 'streak ' || rules_name || ' ' || columns, sum(won) FROM (
        SELECT rules_name, columns, won,
            sum(NOT won) OVER (PARTITION BY rules_name, columns ORDER BY recency, family) AS losses
        FROM results WHERE recency >= :since AND {OWN} AND {SOUND}) GROUP BY rules_name, columns, losses""",
    f"""SELECT 'deals in a row', count(DISTINCT deal) FROM (
        SELECT deal, won, aided, sum(aided OR NOT won) OVER (ORDER BY recency, family) AS breaks
        FROM results WHERE recency >= :since AND columns = {FULL.columns} AND rules_name != '{HOUSE}'
            AND {DEALT})
        WHERE won AND NOT aided GROUP BY breaks""",
    f"""SELECT 'won after losing', 1 FROM results AS win
        WHERE recency >= :since AND won AND deal != '' AND {DEALT} AND EXISTS (SELECT 1 FROM results
        WHERE deal = win.deal AND rules = win.rules AND NOT won AND moves AND recency < win.recency)""",
    # A game has one result, and a later ending replaces a loss that may have had more cards home.
    f"""SELECT 'home ' || rules_name || ' ' || columns, max(home) FROM results
        WHERE recency >= :since AND NOT aided AND {DEALT} GROUP BY rules_name, columns""",
)
_OF_RUNS = f"""SELECT 'beat own score', 1 FROM (SELECT score, max(score) OVER earlier AS best FROM runs
    WHERE {OWN_RUN} AND stage > 1 WINDOW earlier AS (PARTITION BY number, edition, level
        ORDER BY recency ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)) WHERE score > best"""
_QUERIES = {"results": _OF_GAMES, "runs": (_OF_RUNS,)}  # each gives rows of a name and a figure


def read_bests(db: sqlite3.Connection) -> dict[str, int]:
    """Return each figure by its name. One that is 0 is missing."""
    return dict(db.execute("SELECT name, value FROM bests WHERE typeof(value) = 'integer'"))


def raise_bests(db: sqlite3.Connection, *tables: str, since: int = -(2**63)) -> None:
    """Work out the figures of these tables, and store those that are higher than before.

    To save time, results whose recency is less than `since` are left out.
    """
    queries = (query for table in tables for query in _QUERIES.get(table, ()))
    figures = [row for query in queries for row in db.execute(query, {"since": since})]
    if "tries" in tables and (rows := db.execute(f"SELECT * FROM tries WHERE {SOUND_TRY}").fetchall()):
        from gaps.core.puzzles.standing import Standing  # the puzzles stay out of the launch
        from gaps.core.puzzles.tries import Try

        standing = Standing(map(Try._make, rows))
        figures += [("solved in a row", standing.most_in_a_row), ("upset", standing.greatest_upset)]
    db.executemany(
        "INSERT INTO bests VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = max(value, excluded.value)",
        sorted({figure for figure in figures if figure[1] > 0}),
    )
