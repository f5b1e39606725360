"""The puzzles, as text for a person and as one line of JSON."""

import json
from typing import Any

from gaps.cli.reports import written
from gaps.core.puzzles import Chapter, ChapterPuzzle, Puzzle, RatedPuzzle, chapters
from gaps.core.puzzles.listing import listings
from gaps.core.rule_text import write_rules


def listed(rated: bool, as_json: bool) -> str:
    """The solutions are left to the JSON, so that a look at the list spoils nothing."""
    if rated:
        puzzles = (listing.puzzle() for listing in listings().values())
        return "\n".join(map(_rated_json if as_json else _rated_text, puzzles))
    if as_json:
        return "\n".join(_chapter_json(puzzle) for chapter in chapters() for puzzle in chapter.puzzles)
    return "\n\n".join(map(_chapter_text, chapters()))


def _chapter_text(chapter: Chapter) -> str:
    width = max(len(puzzle.id) for puzzle in chapter.puzzles)
    puzzles = (f"  {puzzle.id:<{width}}  {write_rules(puzzle.rules)}" for puzzle in chapter.puzzles)
    return "\n".join([f"chapter {chapter.number}: {chapter.idea}", *puzzles])


def _chapter_json(puzzle: ChapterPuzzle) -> str:
    return json.dumps({"id": puzzle.id, "chapter": puzzle.chapter, **_table(puzzle)})


def _rated_text(puzzle: RatedPuzzle) -> str:
    return f"{puzzle.id:<10}  {puzzle.rating:>4}  {write_rules(puzzle.rules)}"


def _rated_json(puzzle: RatedPuzzle) -> str:
    return json.dumps({"id": puzzle.id, **_table(puzzle), "rating": puzzle.rating, "idea": puzzle.idea})


def _table(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "rules": write_rules(puzzle.rules),
        "board": str(puzzle.board).splitlines(),
        "line": written(puzzle.line),
    }
