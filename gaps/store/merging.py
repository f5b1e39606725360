"""The one merge, for a save, a second window, an import and a rescue.

Which side a row comes from makes no difference, but for a setting. So merging twice adds nothing, the order
of two merges does not matter, and two stores that swap their rows end up alike.
"""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import reduce
from operator import itemgetter, or_
from typing import Any

from gaps.core.attempt import Help
from gaps.store.rows import Progress, Row, put, sound_rows

FORK = "+"  # after a game's or a run's id, it makes the id of another line of it
# These hold for a game or a run in all of its lines, and never shrink.
_GROWING = (*(field.name for field in fields(Help)), "on_time", "rated", "pasted", "ranked")


def merge(db: sqlite3.Connection, progress: Progress) -> Progress:
    """Add rows to the store, and return those that are new or better there."""
    return {table: changed for table, rows in progress.items() if (changed := merge_rows(db, table, *rows))}


def merge_rows(db: sqlite3.Connection, table: str, *rows: Row) -> list[Row]:
    """Add rows to one table, and return those that are new or better there."""
    key, combine = _RULES[table]
    arriving: dict[tuple[object, ...], list[Row]] = defaultdict(list)
    for row in rows:
        arriving[tuple(row[name] for name in key)].append(row)
    changed: list[Row] = []
    for values, theirs in arriving.items():
        ours = sound_rows(db, table, " AND ".join(f"{name} = ?" for name in key), *values)
        distinct = ours + [row for row in theirs if row not in ours]
        kept = combine(distinct) if len(distinct) > 1 else distinct
        for outdone in {row.get("id") for row in ours} - {row.get("id") for row in kept}:
            db.execute(f"DELETE FROM {table} WHERE id = ?", (outdone,))
        changed += (row for row in kept if row not in ours)
    for row in changed:
        put(db, table, row)
    return changed


def versions_of(row: Row) -> dict[str, int]:
    """Return how often each sitting has changed a game's steps. A run's only grow, so it has no need."""
    return {writer: int(count) for writer, count in re.findall(r"(\S+):(\d+)", str(row.get("versions")))}


def _combine_lines(rows: list[Row]) -> list[Row]:
    """Return the lines of one game or run, without any that another has gone on from."""
    current = [row for row in rows if not any(_descends(other, row) for other in rows)]
    lines: list[Row] = []
    for row in sorted(current, key=_advancement, reverse=True):
        if not any(_extends(line["steps"], row["steps"]) for line in lines):
            lines.append(row)
    kept: dict[str, Row] = {}
    for line in sorted(lines, key=itemgetter("steps")):
        id = line["id"].rstrip(FORK)
        while id in kept:
            id += FORK
        alike = sorted((row for row in rows if row["steps"] == line["steps"]), key=_advancement)
        # The latest that was given, so that a window left idle rubs nothing out.
        given = {name: row[name] for row in alike for name in ("initials", "quality") if _has(row, name)}
        kept[id] = line | _each(max, rows, *_GROWING) | _each(max, alike, "time") | given | {"id": id}
    return list(kept.values())


def _descends(row: Row, earlier: Row) -> bool:
    """Whether a game was played on from an earlier save of it, even if by undoing that save's steps."""
    ours, theirs = versions_of(row), versions_of(earlier)
    return ours != theirs and all(ours.get(writer, -1) >= count for writer, count in theirs.items())


def _extends(steps: str, earlier: str) -> bool:
    """Whether a line of steps begins with all of an earlier one."""
    return not earlier or f"{steps} ".startswith(f"{earlier} ")


def _advancement(row: Row) -> tuple[int, bool, int, str]:
    """Order lines by length, then by age. Older versions ended a paused run with no step; that is undone."""
    is_paused_run = "edition" in row and not row["is_over"]
    return len(row["steps"]), is_paused_run, row["recency"], str(row)


def _combine_results(rows: list[Row]) -> list[Row]:
    """Return a game's first win, with the best figures of the wins as unaided as it; or its last loss."""
    best = max(rows, key=lambda row: (_merit(row), -row["ended"], -row["recency"]))
    equals = [row for row in rows if _merit(row) == _merit(best)]
    least = _each(min, equals, "seconds", "moves", "rounds", "undos")
    return [best | least | _each(max, equals, "score", "quality")]


def _merit(result: Row) -> tuple[float, ...]:
    """Order results: any win above a loss, an unaided win highest, and a later loss above an earlier."""
    is_own = not (result["self_played"] or result["pasted"])
    return (1, is_own, not result["aided"]) if result["won"] else (0, result["ended"])


def _has(row: Row, name: str) -> bool:
    return row.get(name) not in (None, "")


def _each(choose: Callable[[Iterable[Any]], Any], rows: list[Row], *names: str) -> Row:
    """Return the chosen value of each named column that has any."""
    values = {name: [row[name] for row in rows if _has(row, name)] for name in names}
    return {name: choose(found) for name, found in values.items() if found}


# For each table, the columns that say which rows are of the same thing, and what is kept of such rows.
_RULES: dict[str, tuple[tuple[str, ...], Callable[[list[Row]], list[Row]]]] = {
    "games": (("family",), _combine_lines),
    "runs": (("family",), _combine_lines),
    "results": (("family",), _combine_results),
    "dailies": (("deal",), lambda rows: [rows[0] | _each(max, rows, "medal", "on_time")]),
    "puzzles": (("id",), lambda rows: [rows[0] | {"stars": reduce(or_, (row["stars"] for row in rows))}]),
    "tries": (("puzzle", "time"), lambda rows: [min(rows, key=itemgetter("recency", "solved"))]),
    "mistakes": (("id",), lambda rows: [min(rows, key=itemgetter("time", "move"))]),
    "bests": (("name",), lambda rows: [max(rows, key=itemgetter("value"))]),
    "settings": (("key",), lambda rows: rows[:1]),  # the one that is here
}
