"""Make the arcade's catalogue of tables, or prove again that each can be won in one round.

python -m tools.training.mine_stages [--write]

Run numbers are shared and saved, so a catalogue that has been released must never be written again.
"""

from __future__ import annotations

import argparse
import json
import random
import sys
from itertools import count, islice

from tqdm import tqdm

from gaps.core.arcade.stages import CATALOGUE_FILE, STAGE_COLUMNS, catalogue
from gaps.core.game import Game
from gaps.core.rules import Rules
from tools.training.players import CASUAL, MASHER, PLANNER, play_round
from tools.training.sifting import Band, sifted

# How often each stage's tables are cleared in one round. The first forgive; the rest pay for thought.
BANDS = (
    (Band(CASUAL, 0.95), Band(MASHER, 0.6), Band(PLANNER, 0.6)),
    (Band(CASUAL, 0.6), Band(MASHER, 0.15, 0.5), Band(PLANNER, 0.6)),
    (Band(CASUAL, 0.15, 0.45), Band(PLANNER, 0.6)),
    (Band(CASUAL, 0.05, 0.2), Band(PLANNER, 0.5)),
    (Band(CASUAL, 0.03, 0.15), Band(PLANNER, 0.4)),
    (Band(CASUAL, 0.03, 0.15), Band(PLANNER, 0.3)),
    (Band(CASUAL, 0.02, 0.15), Band(PLANNER, 0.2)),
    (Band(CASUAL, 0.01, 0.15), Band(PLANNER, 0.1)),
)
TABLES = (500, 400, 300, 200, 150, 100, 100, 50)  # most where most runs go
_GAMES = 200
_FIRST_DEAL = 100_000
_MOST_TRIES = 500


def _rules(stage: int) -> Rules:
    return Rules(redeals=0, redeal_any_time=True, columns=STAGE_COLUMNS[stage - 1])


def is_proved(stage: int, deal: int) -> bool:
    """Whether the planner finds a line that, played in the rules core, clears the table without a redeal."""
    game, rng = Game(deal, _rules(stage)), random.Random(deal)
    lines = (play_round(game.position, PLANNER, rng) for _ in range(_MOST_TRIES))
    for line in lines:
        for move in line:
            game.play(move)
        if game.board.is_won:
            return True
        game.go_to(0)
    return False


def mine(stage: int, tables: int) -> list[int]:
    deals = sifted(count(_FIRST_DEAL), _rules(stage), BANDS[stage - 1], _GAMES, random.Random(stage))
    return list(tqdm(islice(deals, tables), desc=f"stage {stage}", total=tables, disable=None))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="mine a new catalogue first")
    if parser.parse_args().write:
        stages = [mine(stage, tables) for stage, tables in enumerate(TABLES, 1)]
        CATALOGUE_FILE.write_text("[\n" + ",\n".join(map(json.dumps, stages)) + "\n]\n")
    drawn = [(stage, deal) for stage, deals in enumerate(catalogue(), 1) for deal in deals]
    if unproved := [table for table in tqdm(drawn, disable=None) if not is_proved(*table)]:
        sys.exit(f"No win was found for these stages and deals: {unproved}")
    print(f"Each of the {len(drawn):,} tables can be won in one round.")


if __name__ == "__main__":
    main()
