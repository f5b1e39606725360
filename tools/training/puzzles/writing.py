"""Writes the catalogue that gaps.core.puzzles reads."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from gaps.core.board import Board
from gaps.core.puzzles.puzzle import Chapter


def write_chapters(chapters: Iterable[Chapter], path: Path) -> None:
    entries = {chapter.idea: _entry(chapter) for chapter in sorted(chapters, key=lambda c: c.number)}
    path.write_text(json.dumps(entries, indent=1) + "\n", encoding="utf-8")


def _entry(chapter: Chapter) -> dict[str, Any]:
    example = chapter.example
    return {
        "example": [_rows(example.board), str(example.good), example.bad and str(example.bad)],
        "puzzles": {p.id: [_rows(p.board), " ".join(map(str, p.line))] for p in chapter.puzzles},
    }


def _rows(board: Board) -> str:
    return str(board).replace("\n", " / ")
