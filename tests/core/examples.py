"""Tables and games that the tests of the core, the store and the command line share."""

import random
from pathlib import Path

from hypothesis import strategies as st

from gaps.core.attempt import Attempt
from gaps.core.board import GAP, Board
from gaps.core.deals import LAST_DEAL
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import CLASSIC, REDEAL_CHOICES, GapPlacement, Rules
from gaps.core.shape import FULL

FIXTURES = Path(__file__).parent.parent / "fixtures"
ENDLESS = Rules(two_way=True, redeals=None, redeal_any_time=True)

DEAL_1 = """\
JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S --
QC KH 3H 2S KS 9D QD JS -- -- 3C 4C 5C
TS QH 4H -- 4D 7S 3S TD 4S TH 8H 2C JH
7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H"""

_THREE_FINISHED_ROWS = "".join(" ".join(rank + suit for rank in "23456789TJQK") + " --\n" for suit in "CDH")
WON = Board.parse(_THREE_FINISHED_ROWS + "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS --")
ONE_MOVE_FROM_WON = Board.parse(_THREE_FINISHED_ROWS + "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS -- KS")
TWO_MOVES_FROM_WON = Board.parse(_THREE_FINISHED_ROWS + "2S 3S 4S 5S 6S 7S 8S 9S TS JS -- QS KS")
STUCK = Board.parse(_THREE_FINISHED_ROWS + "2S 3S 4S 5S 6S 7S 8S 9S TS KS -- QS JS")


def table(*row_starts):
    """A table whose rows start with these cells. Spare cards fill it up; spare gaps go to the very end."""
    rows = [start.split() for start in (*row_starts, "", "", "")[:4]]
    given = [word for row in rows for word in row]
    spare = [str(card) for card in reversed(FULL.cards) if str(card) not in given]
    spare += [GAP] * (4 - given.count(GAP))
    for row in rows:
        row += [spare.pop(0) for _ in range(FULL.columns - len(row))]
    return Board.parse("\n".join(map(" ".join, rows)))


def legal_steps(game):
    position = game.position
    return [*position.legal_moves, *([] if position.redeal_refusal else [REDEAL])]


def play_randomly(game, steps, seed=0):
    chance = random.Random(seed)
    for _ in range(steps):
        if choices := legal_steps(game):
            game.play(chance.choice(choices))
    return game


def play_until_stuck(game):
    while moves := [
        m for m in game.position.legal_moves if not game.board.is_home(game.board.cell_of(m.card))
    ]:
        game.play(moves[0])
    return game


def finished(start=ONE_MOVE_FROM_WON, rules=CLASSIC, **details):
    """A concluded attempt: won if only obvious moves are left at `start`, and otherwise given up."""
    attempt = Attempt(Game(start, rules), **details)
    for move in attempt.game.position.obvious_finish():
        attempt.game.play(move)
    attempt.given_up = not attempt.game.board.is_won
    attempt.conclude()
    return attempt


def essence(game):
    return game.start, game.rules, game.steps, game.place, game.position


any_rules = st.builds(
    Rules,
    st.booleans(),
    st.sampled_from(REDEAL_CHOICES),
    st.booleans(),
    st.sampled_from(GapPlacement),
    st.booleans(),
)
any_deal = st.integers(1, 31_999) | st.integers(32_000, LAST_DEAL)
any_board = st.permutations([*FULL.cards, None, None, None, None]).map(lambda cells: Board(tuple(cells)))
any_game = st.builds(
    play_randomly, st.builds(Game, any_deal | any_board, any_rules), st.integers(0, 60), st.integers(0, 999)
)
