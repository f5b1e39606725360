"""Each command's result but a review's, as text for a person and as one line of JSON."""

import json
from collections.abc import Iterable, Sequence

from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import RunEnding
from gaps.core.board import Board
from gaps.core.errors import counted
from gaps.core.game import Game
from gaps.core.moves import Step
from gaps.core.position import Status
from gaps.core.puzzles.catalogue import chapters, listings
from gaps.core.puzzles.puzzle import Chapter, Puzzle
from gaps.core.rule_text import write_rules

_RUN_ENDINGS = {
    RunEnding.FINISHED: "every table cleared",
    RunEnding.CLOCK: "ended by the clock",
    RunEnding.GIVEN_UP: "given up",
    RunEnding.STUCK: "ended with no move and no redeal",
    RunEnding.STEPS: "ended at the most steps that a run may have",
}


def game_text(game: Game, mentioned: str | None) -> str:
    """Describe a game. All but the table is a comment, so it reads back as a table under the same rules."""
    start = "typed table" if isinstance(game.start, Board) else f"deal {game.start}"
    text = _table_text(game, start, game.position.status)
    if mentioned:
        text += (
            f"\n# the text only mentions {mentioned}; to play by it, write 'rules: {mentioned}' on a line"
            f" of its own, or give --rules {mentioned}"
        )
    return text


def game_json(game: Game, mentioned: str | None) -> str:
    note = {"rules_mentioned": mentioned} if mentioned else {}
    return json.dumps(_table_keys(game, game.position.status) | note)


def run_text(run: Run) -> str:
    status = Status.WON if run.ending is RunEnding.FINISHED else _run_status(run)
    clock = f"{run.clock:.1f} s on the clock" if run.timed else "no clock"
    start = f"run {run.number}, stage {run.stage}" + (" since its last power" if run.table.used else "")
    lines = [
        _table_text(run.game, start, status),
        f"# score {run.score}, {clock}" + (f", {_RUN_ENDINGS[run.ending]}" if run.ending else ""),
    ]
    if run.level:
        lines.append(
            f"# level {run.level} of {len(run.edition.levels)}, twist {run.twist or 'none'},"
            f" {run.table_points[-1]} of the target's {run.target} points"
        )
    if run.perks:
        lines.append(f"# perks: {', '.join(perk.id + '+' * (run.rank(perk) - 1) for perk in run.perks)}")
    if run.offer:
        lines.append(f"# on offer: {', '.join(perk.id for perk in run.offer)}")
    return "\n".join(lines)


def run_json(run: Run) -> str:
    return json.dumps(
        _table_keys(run.game, _run_status(run))
        | {
            "stage": run.stage,
            "score": run.score,
            "clock": round(run.clock, 3) if run.timed else None,
            "edition": run.edition.number,
            "ending": run.ending,
            "offer": [perk.id for perk in run.offer],
            "perks": [perk.id for perk in run.perks],
            "ranks": [run.rank(perk) for perk in run.perks],
            "level": run.level or 1,
            "levels": len(run.edition.levels) or 1,
            "twist": run.twist and run.twist.id,
            "target": run.target or None,
        }
    )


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


def puzzles_text(rated: bool) -> str:
    """List the puzzles. The solutions are left to the JSON, so that a look at the list spoils nothing."""
    if rated:
        puzzles = (listing.puzzle() for listing in listings().values())
        return "\n".join(f"{each.id:<10}  {each.rating:>4}  {write_rules(each.rules)}" for each in puzzles)
    return "\n\n".join(map(_chapter_text, chapters()))


def puzzles_json(rated: bool) -> str:
    if rated:
        puzzles = (listing.puzzle() for listing in listings().values())
        keys = [
            {"id": each.id, **_puzzle_keys(each), "rating": each.rating, "idea": each.idea}
            for each in puzzles
        ]
    else:
        taught = (puzzle for chapter in chapters() for puzzle in chapter.puzzles)
        keys = [{"id": each.id, "chapter": each.chapter, **_puzzle_keys(each)} for each in taught]
    return "\n".join(map(json.dumps, keys))


def written(steps: Iterable[Step]) -> list[str]:
    """Put steps in notation."""
    return [str(step) for step in steps]


def _table_text(game: Game, start: str, status: Status) -> str:
    """Describe the table of a game or a run. `core.notation.stated_rules` reads these comments back."""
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
        "rules": write_rules(game.rules),
    }


def _home(game: Game) -> str:
    return f"{game.board.home} of {len(game.board.shape.cards)} cards home"


def _chapter_text(chapter: Chapter) -> str:
    width = max(len(puzzle.id) for puzzle in chapter.puzzles)
    puzzles = (f"  {puzzle.id:<{width}}  {write_rules(puzzle.rules)}" for puzzle in chapter.puzzles)
    return "\n".join([f"chapter {chapter.number}: {chapter.idea}", *puzzles])


def _puzzle_keys(puzzle: Puzzle) -> dict[str, object]:
    return {
        "rules": write_rules(puzzle.rules),
        "board": str(puzzle.board).splitlines(),
        "line": written(puzzle.line),
    }


def _run_status(run: Run) -> Status:
    """Return the table's status. A run that is over counts as lost, even if it cleared its last table."""
    if run.is_over:
        return Status.LOST
    return Status.STUCK if run.is_stuck else run.game.position.status
