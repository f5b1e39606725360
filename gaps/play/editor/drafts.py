"""Work in progress, kept in the settings: one table, and apart from it one redeal."""

import json
from contextlib import suppress
from typing import Any

from gaps.core.cards import Card
from gaps.core.notation.cells import Cell
from gaps.core.position import Position
from gaps.core.rule_text import parse_rules, write_rules
from gaps.core.rules import Rules
from gaps.core.shape import MOON
from gaps.play.editor.editor import Editor
from gaps.play.editor.sheet import Sheet
from gaps.store.settings import Settings

TABLE, REDEAL = "table", "redeal"
_BAD_VALUE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
_LONGEST_WORD = 24


def save(settings: Settings, slot: str, sheet: Sheet, played: bool = False) -> None:
    """Keep a sheet in the settings, under TABLE or REDEAL."""
    kept = {
        "rules": write_rules(sheet.rules),
        "entries": {cell: _written(entry) for cell, entry in sheet.entries.items()},
        "played": played,
    }
    settings.table_draft = json.dumps({**_slots(settings), slot: kept})


def table_editor(settings: Settings, rules: Rules) -> Editor:
    """Open the table that was left unfinished. One that was played is an undo away, in case of a slip."""
    sheet, played = _load(settings, TABLE)
    if not sheet or len(sheet.blanks) == len(sheet.shape.cells):
        return Editor(Sheet(rules))
    editor = Editor(sheet)
    if played:
        editor.start_on(Sheet(rules))
    return editor


def redeal_editor(settings: Settings, position: Position) -> Editor:
    """Open the redeal of this position, with whatever was entered for it before."""
    fresh, (kept, played) = Sheet.after_redeal(position), _load(settings, REDEAL)
    home = (cell for cell in fresh.given if fresh.is_locked(cell))
    if not kept or kept.rules != fresh.rules or any(kept[cell] != fresh[cell] for cell in home):
        return Editor(fresh)
    editor = Editor(fresh.with_entries({c: entry for c, entry in kept.entries.items() if entry != fresh[c]}))
    if played:
        editor.start_on(fresh)
    return editor


def _slots(settings: Settings) -> dict[str, Any]:
    """Return what the settings keep of each slot, or nothing if that cannot be read."""
    with suppress(*_BAD_VALUE):
        return {
            slot: kept for slot, kept in json.loads(settings.table_draft).items() if slot in (TABLE, REDEAL)
        }
    return {}


def _load(settings: Settings, slot: str) -> tuple[Sheet | None, bool]:
    """Return a slot's sheet, if it can be read, and whether it was played."""
    with suppress(*_BAD_VALUE):
        kept = _slots(settings)[slot]
        entries = {
            cell: _read(kept["entries"][str(cell)]) for cell in MOON.cells if str(cell) in kept["entries"]
        }
        return Sheet(parse_rules(kept["rules"]), entries), bool(kept["played"])
    return None, False


def _written(entry: Cell) -> str | None:
    """Write an entry. A word that could not be read is marked, so that it never comes back as a card."""
    return f"?{entry[:_LONGEST_WORD]}" if isinstance(entry, str) else entry and str(entry)


def _read(word: str | None) -> Cell:
    """Read an entry as `_written` wrote it."""
    if word is None:
        return None
    return word[1:][:_LONGEST_WORD] if word.startswith("?") else Card.parse(word)
