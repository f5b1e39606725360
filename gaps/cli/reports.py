"""Each command's result, as text for a person and as one line of JSON."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence

from gaps.core.board import Board
from gaps.core.errors import counted
from gaps.core.game import Game
from gaps.core.moves import Step
from gaps.core.position import Status
from gaps.core.rule_text import write_rules


def game_text(game: Game) -> str:
    """All but the table is a comment, so the output reads back as a table under the same rules."""
    start = "typed table" if isinstance(game.start, Board) else f"deal {game.start}"
    return table_text(game, start, game.position.status)


def game_json(game: Game) -> str:
    return json.dumps(table_keys(game, game.position.status))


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


def table_text(game: Game, start: str, status: Status) -> str:
    left = game.position.redeals_left
    redeals = "unlimited redeals" if left is None else counted(left, "redeal")
    return (
        f"{game.board}\n"
        f"# {start}, {write_rules(game.rules)}, round {game.round}, {counted(game.moves, 'move')} made\n"
        f"# {status}: {_home(game)}, {redeals} left\n"
        f"# legal: {' '.join(written(game.position.legal_moves)) or 'none'}"
    )


def table_keys(game: Game, status: Status) -> dict[str, object]:
    return {
        "board": str(game.board).splitlines(),
        "legal": written(game.position.legal_moves),
        "history": written(game.history),
        "redeals_left": game.position.redeals_left,
        "home": game.board.home,
        "status": status,
    }


def written(steps: Iterable[Step]) -> list[str]:
    return [str(step) for step in steps]


def _home(game: Game) -> str:
    return f"{game.board.home} of {len(game.board.shape.cards)} cards home"
