"""The puzzles, as text for a person and as one line of JSON."""

import json

from gaps.cli.reports import written
from gaps.core.puzzles import Chapter, Puzzle
from gaps.core.rule_text import write_rules


def chapter_text(chapter: Chapter) -> str:
    """The solutions are left to the JSON, so that a look at the list spoils nothing."""
    width = max(len(puzzle.id) for puzzle in chapter.puzzles)
    puzzles = (f"  {puzzle.id:<{width}}  {write_rules(puzzle.rules)}" for puzzle in chapter.puzzles)
    return "\n".join([f"chapter {chapter.number}: {chapter.idea}", *puzzles])


def puzzle_json(puzzle: Puzzle) -> str:
    return json.dumps(
        {
            "id": puzzle.id,
            "chapter": puzzle.chapter,
            "rules": write_rules(puzzle.rules),
            "board": str(puzzle.board).splitlines(),
            "line": written(puzzle.line),
        }
    )
