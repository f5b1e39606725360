"""Adding progress from elsewhere to what is here. Nothing here gets worse, and a second time adds nothing."""

from __future__ import annotations

import hashlib
import heapq
import sqlite3
from collections import Counter
from dataclasses import fields
from operator import itemgetter

from gaps.core.attempt import Help
from gaps.store.dailies import KEEP_THE_BETTER
from gaps.store.progress_file import Progress, Row, census
from gaps.store.puzzles import KEEP_EVERY_STAR
from gaps.store.rows import extends, put, select
from gaps.store.schema import TABLES

# What happens to a row that both sides have. A table that is not named here keeps the row that it has.
_ON_CONFLICT = {
    "dailies": KEEP_THE_BETTER,
    "puzzles": KEEP_EVERY_STAR,
}
# The tables whose rows are lines of play, each with the columns that must not shrink.
_LINES = {"games": tuple(field.name for field in fields(Help)), "runs": ("pasted",)}


def merge(progress: Progress, db: sqlite3.Connection) -> Counter[str]:
    """Counts what is new or better, as `census` does."""
    db.executemany(
        "DELETE FROM results WHERE family = :family AND NOT won AND (:won OR ended < :ended)",
        progress["results"],
    )
    changed: Counter[str] = Counter()
    for table, rows in progress.items():
        if table in _LINES:
            changed += census({table: _merge_lines(db, table, rows)})
        else:
            changed += Counter({table: _merge_rows(db, table, rows)})
    return changed


def forget_progress(db: sqlite3.Connection) -> None:
    for table in TABLES:
        if table != "settings":
            db.execute(f"DELETE FROM {table}")


def _merge_rows(db: sqlite3.Connection, table: str, rows: list[Row]) -> int:
    if not rows:
        return 0
    values = f"({', '.join(rows[0])}) VALUES (:{', :'.join(rows[0])})"
    conflict = _ON_CONFLICT.get(table, "DO NOTHING")
    return db.executemany(f"INSERT INTO {table} {values} ON CONFLICT {conflict}", rows).rowcount


def _merge_lines(db: sqlite3.Connection, table: str, rows: list[Row]) -> list[Row]:
    """Of two lines of one game the further is kept. If they have gone different ways, both are."""
    changed: dict[str, Row] = {}
    arrived = set()
    for row in sorted(rows, key=itemgetter("recency")):
        kin = map(dict, select(db, f"SELECT * FROM {table} WHERE family = ?", row["family"]))
        if alike := _on_its_line(row, [each for each in kin if each["id"] not in arrived]):
            if any(_further(ours, row, _LINES[table]) == ours for ours in alike):
                continue
            merged = _further(alike[0], row, _LINES[table])
        elif new_id := _free_id(db, table, row):
            merged = row | {"id": new_id}
            arrived.add(new_id)
        else:
            continue
        if "writer" in merged:
            merged["writer"] = ""  # so that no open window takes the row for its own, and writes over it
        put(db, table, merged)
        changed[merged["id"]] = merged
    if changed:
        _interleave(db, table, list(changed))
    return list(changed.values())


def _on_its_line(row: Row, kin: list[Row]) -> list[Row]:
    """Those whose steps go on from its own, or stop short of them. The very same row comes first."""
    steps = row["steps"]
    alike = [each for each in kin if extends(str(each["steps"]), steps) or extends(steps, str(each["steps"]))]
    return sorted(alike, key=lambda each: each["id"] != row["id"])


def _further(ours: Row, theirs: Row, growing: tuple[str, ...]) -> Row:
    if ours["steps"] == theirs["steps"]:
        is_ahead = not isinstance(ours["played"], float) or theirs["played"] > ours["played"]
    else:
        is_ahead = len(theirs["steps"]) > len(str(ours["steps"]))
    merged = theirs | {"id": ours["id"], "recency": ours["recency"]} if is_ahead else ours.copy()
    for name in growing:
        merged[name] = max(side[name] for side in (ours, theirs) if isinstance(side[name], int))
    if "initials" in merged and ours["steps"] == theirs["steps"]:
        merged["initials"] = merged["initials"] or ours["initials"] or theirs["initials"]
        merged["is_over"] = int(bool(ours["is_over"] or theirs["is_over"]))
    return merged


def _free_id(db: sqlite3.Connection, table: str, row: Row) -> str | None:
    """None if this line has come before, and has since been played another way."""
    of_the_line = hashlib.sha256(f"{row['id']} {row['steps']}".encode()).hexdigest()[:32]
    taken = f"SELECT 1 FROM {table} WHERE id = ?"
    return next((id for id in (row["id"], of_the_line) if not db.execute(taken, (id,)).fetchone()), None)


def _interleave(db: sqlite3.Connection, table: str, newcomers: list[str]) -> None:
    """Each side keeps its own order, which a clock that was set back would not give."""
    played = dict(db.execute(f"SELECT id, CAST(played AS REAL) FROM {table} ORDER BY recency"))
    theirs = [(played.pop(id), id) for id in newcomers]
    ours = [(time, id) for id, time in played.items()]
    order = enumerate((id for _, id in heapq.merge(ours, theirs, key=itemgetter(0))), 1)
    db.executemany(f"UPDATE {table} SET recency = ? WHERE id = ?", order)
