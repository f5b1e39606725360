"""The player's choices, stored one key at a time as JSON."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any

from gaps.core.rule_text import parse_rules, write_rules
from gaps.core.rules import CLASSIC, PRESETS, Rules

_LARGEST_WINDOW = 16384
_FARTHEST_PLACE = 32767


@dataclass
class Settings:
    """Every choice, with its default."""

    rules: Rules = CLASSIC
    house_rules: Rules = PRESETS["montana"]
    deals: str = "any"
    window_size: tuple[int, int] | None = None
    window_place: tuple[int, int] | None = None  # with the size, as it is when not maximised
    maximised: bool = False
    full_screen: bool = False
    muted: bool = False
    volume: float = 0.7
    theme: str = "teal"
    four_colours: bool = False
    speed: float = 1.0
    reduced_motion: bool = False
    mark_movable: bool = True
    mark_neighbours: bool = False
    preview_gap: bool = True
    preview_whole: bool = False  # a gap's look-ahead goes on to its end
    mark_last_move: bool = False
    coach: bool = False
    lesson_offered: bool = False
    music_volume: float = 0.45
    initials: str = ""
    practice: bool = False  # arcade runs have no clock
    table_draft: str = ""  # what the table editor holds
    speech: bool = False
    voice_on_trial: bool = False  # found on at a start, the voice has crashed the game
    language: str = ""  # the system's
    local_courts: bool = True
    hide_clock: bool = False
    hide_score: bool = False
    larger_text: bool = False
    hide_rating: bool = False
    puzzle_difficulty: int = 0  # of new rated puzzles: -1 is easier, and 1 harder
    offered_puzzle: str = ""  # the latest rated one, which stays until it is decided


def _is_between(value: Any, least: float, most: float) -> bool:
    return type(value) in (int, float) and least <= value <= most


def _is_pair(value: Any, least: int, most: int) -> bool:
    is_pair = isinstance(value, tuple) and len(value) == 2
    return is_pair and all(type(part) is int and least <= part <= most for part in value)


# Any other setting need only have the type of its default.
_CHECKS: dict[str, Callable[[Any], bool]] = {
    "deals": lambda value: value in ("any", "easy", "medium", "hard"),
    "window_size": lambda value: _is_pair(value, 1, _LARGEST_WINDOW),
    "window_place": lambda value: _is_pair(value, -_FARTHEST_PLACE, _FARTHEST_PLACE),
    "volume": lambda value: _is_between(value, 0, 1),
    "music_volume": lambda value: _is_between(value, 0, 1),
    "theme": lambda value: value in ("teal", "plum", "contrast"),
    "puzzle_difficulty": lambda value: value in (-1, 0, 1),
    "speed": lambda value: _is_between(value, 0.5, 3),
}


def read_settings(db: sqlite3.Connection) -> Settings:
    """Return the stored settings, with the default for any that is missing or bad."""
    stored = dict(db.execute("SELECT key, value FROM settings"))
    settings = Settings()
    for field in fields(settings):
        with suppress(KeyError, ValueError, TypeError, RecursionError):
            value = json.loads(stored[field.name])
            if isinstance(field.default, Rules):
                value = parse_rules(str(value))
            elif isinstance(value, list):
                value = tuple(value)
            if _CHECKS[field.name](value) if field.name in _CHECKS else type(value) is type(field.default):
                setattr(settings, field.name, value)
    return settings


def write_setting(key: str, value: object, db: sqlite3.Connection) -> None:
    text = json.dumps(value, default=write_rules)
    db.execute("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", (key, text))
