"""Each command's result, as text for a person and as one line of JSON."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence

from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import RunEnding
from gaps.core.board import Board
from gaps.core.errors import counted
from gaps.core.game import Game
from gaps.core.moves import Step
from gaps.core.position import Status
from gaps.core.puzzles import Chapter, Puzzle
from gaps.core.rule_text import write_rules

_ENDINGS = {
    RunEnding.FINISHED: "every table cleared",
    RunEnding.CLOCK: "ended by the clock",
    RunEnding.GIVEN_UP: "given up",
    RunEnding.STUCK: "ended with no move and no redeal",
    RunEnding.STEPS: "ended at the most steps that a run may have",
}


def game_text(game: Game) -> str:
    """All but the table is a comment, so the output reads back as a table under the same rules."""
    start = "typed table" if isinstance(game.start, Board) else f"deal {game.start}"
    return _table_text(game, start, game.position.status)


def game_json(game: Game) -> str:
    return json.dumps(_table_keys(game, game.position.status))


def run_text(run: Run) -> str:
    table = _table_text(run.game, f"run {run.number}, stage {run.stage}", _status(run))
    clock = f"{run.clock:.1f} s on the clock" if run.timed else "no clock"
    return f"{table}\n# score {run.score}, {clock}" + (f", {_ENDINGS[run.ending]}" if run.ending else "")


def run_json(run: Run) -> str:
    clock = round(run.clock, 3) if run.timed else None
    return json.dumps(
        _table_keys(run.game, _status(run)) | {"stage": run.stage, "score": run.score, "clock": clock}
    )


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


def deal_json(number: int) -> str:
    return json.dumps({"deal": number})


def verdict_text(verdict: str, line: Sequence[Step], seconds: float) -> str:
    if line:
        return f"{verdict} in {counted(len(line), 'move')} ({seconds:.2f} s): {' '.join(written(line))}"
    return f"{verdict} ({seconds:.2f} s)"


def verdict_json(verdict: str, line: Sequence[Step], seconds: float) -> str:
    return json.dumps({"verdict": verdict, "line": written(line), "seconds": round(seconds, 3)})


def played_text(game: Game, round_cap: int) -> str:
    if game.board.is_won:
        outcome = f"won in round {game.round}"
    elif game.rules.redeals is None:
        outcome = f"stopped at the cap of {round_cap} rounds with {_home(game)}"
    else:
        outcome = f"lost with {_home(game)}"
    return f"deal {game.start}: {outcome}, {counted(game.moves, 'move')}"


def played_json(game: Game) -> str:
    return json.dumps({"deal": game.start, "won": game.board.is_won, "line": written(game.history)})


def win_rate(won: int, played: int) -> str:
    return f"won {won} of {played} ({won / played:.1%})"


def _table_text(game: Game, start: str, status: Status) -> str:
    left = game.position.redeals_left
    redeals = "unlimited redeals" if left is None else counted(left, "redeal")
    return (
        f"{game.board}\n"
        f"# {start}, {write_rules(game.rules)}, round {game.round}, {counted(game.moves, 'move')} made\n"
        f"# {status}: {_home(game)}, {redeals} left\n"
        f"# legal: {' '.join(written(game.position.legal_moves)) or 'none'}"
    )


def _table_keys(game: Game, status: Status) -> dict[str, object]:
    return {
        "board": str(game.board).splitlines(),
        "legal": written(game.position.legal_moves),
        "history": written(game.history),
        "redeals_left": game.position.redeals_left,
        "home": game.board.home,
        "status": status,
    }


def _status(run: Run) -> Status:
    """Every run ends, so one that has cleared its last table is over like any other."""
    return Status.LOST if run.is_over else run.game.position.status


def written(steps: Iterable[Step]) -> list[str]:
    return [str(step) for step in steps]


def _home(game: Game) -> str:
    return f"{game.board.home} of {len(game.board.shape.cards)} cards home"
