"""Follow the hint key as a player would, through the real worker, and measure the waits and the memory.

python -m tools.bench.player [--deals A B] [--pace SECONDS]
"""

from __future__ import annotations

import argparse
import sys
from dataclasses import dataclass
from time import perf_counter, sleep

from tqdm import tqdm

from gaps.core.game import Game
from gaps.core.moves import Step
from gaps.core.rules import PRESETS
from gaps.solver.client.hints import Hints
from gaps.ui.style.timing import FRAME
from tools.bench.rates import rate


@dataclass
class Player:
    hints: Hints
    pace: float
    longest_wait: float = 0.0

    def play(self, game: Game) -> None:
        while step := self._hinted_step(game):
            game.play(step)

    def _hinted_step(self, game: Game) -> Step | None:
        """Ask at once, and take `pace` seconds over the move. The pause is skipped if nothing is thinking."""
        asked = perf_counter()
        self.hints.look_at(game.position)
        self.hints.ask()
        while not self.hints.advice:
            self._next_frame()
        self.longest_wait = max(self.longest_wait, perf_counter() - asked)
        while self.hints.thinking and perf_counter() < asked + self.pace:
            self._next_frame()
        return self.hints.advice.step

    def _next_frame(self) -> None:
        sleep(FRAME)
        self.hints.poll()
        if self.hints.failed:
            sys.exit("The worker could not be started.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, nargs=2, default=[1, 50], metavar=("FIRST", "LAST"))
    parser.add_argument("--pace", type=float, default=1.0, help="seconds a move")
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    arguments = parser.parse_args()
    first, last = arguments.deals
    games = [Game(deal, PRESETS[arguments.rules]) for deal in range(first, last + 1)]
    player = Player(Hints(), arguments.pace)
    for game in tqdm(games, disable=None, leave=False):
        player.play(game)
    player.hints.close()
    won = [game for game in games if game.board.is_won]
    print(f"First round: {rate(sum(game.round == 1 for game in won), len(games))}")
    print(f"Whole game: {rate(len(won), len(games))}")
    print(f"Longest wait for a hint: {player.longest_wait:.2f} s")
    if sys.platform == "linux":
        import resource

        print(f"Worker's peak memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
