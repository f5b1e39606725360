"""Tables and short names that the interface's tests share."""

from dataclasses import replace

import pygame

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.game import Game
from gaps.core.moves import REDEAL, parse_step
from gaps.core.rules import CLASSIC, TWO_WAY
from gaps.solver.search.adviser import solve
from gaps.ui.table.aids import NEIGHBOUR_RING

# a4 takes 5S. b1 and c1 take any 2, of which 2S and 2D are home. d13 is dead.
MIXED = """
2S 3S 4S -- 9H 6C QD 8S 7D JH TC 4D 9S
-- 7C 2H 5S KD 3C 8H JS 6D QH 4C TS 9D
-- 3H JD 2C 7S 5H QC 8D 6H KS 9C 4H TH
2D 3D 8C 6S KH 5C TD QS 7H JC 5D KC --
"""
# Three moves from a win, each of them obvious.
NEARLY_WON = """
2S 3S 4S 5S 6S 7S 8S 9S TS JS QS -- KH
2H 3H 4H 5H 6H 7H 8H 9H TH JH QH -- KC
2C 3C 4C 5C 6C 7C 8C 9C TC JC QC -- KS
2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD --
"""
# 7S is the only move, and after it there is none.
LAST_MOVE = """
2S 3S 4S 5S 6S -- 8S 9S TS JS QS KS --
2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH 7S
2C 3C 4C 5C 6C 7C 8C 9C TC KD -- QD JC
2D 3D 4D 5D 6D 7D 8D 9D TD JD QC KC --
"""
# Wins deal 941235 in one round.
WINNING_LINE = """
JD-d11 2S-b1 QC-b10 3S-b2 4D-c12 TS-d6 6H-d9 2H-c1 3H-c2 JS-d7 6C-a8 4H-c3 2D-d1 KH-a11 2C-a1 JC-b12
8H-b9 5H-c4 QS-d8 6D-c8 KD-a13 7D-c9 4S-b3 5S-b4 3C-a2 6H-c5 5D-c13 3D-d2 TH-c11 KS-d9 6S-b5 9C-d4
8C-c7 7C-a9 7H-c6 4D-d3 JH-c12 8S-b7 9S-b8 TC-d5 KC-b11 4C-a3 5C-a4 6C-a5 7C-a6 8C-a7 9C-a8 5D-d4
TC-a9 6D-d5 8H-c7 TS-b9 9H-c8 7D-d6 TH-c9 JH-c10 QH-c11 JC-a10 KH-c12 QC-a11 JS-b10 8D-d7 QD-d12
KC-a12 QS-b11 KS-b12 9D-d8 TD-d9 JD-d10 QD-d11 KD-d12
"""
SHUTTLE = """
JS-c9 5C-c13 8D-d6 9C-d10 2D-b1 KD-a12 QH-a9 7H-b9 7S-d3 6H-b8 9D-d7 JS-b13 JS-c9 6H-a3 JS-b13 JS-c9
JS-b13 JS-c9 JS-b13 JD-c9 TC-b3 JC-c1 JC-b4 2S-c1 KH-a10 6S-d2 8C-b8 8C-d9 9D-c7 3S-d7 8C-b8 8C-d9 8C-b8
7H-a4 5S-d9 4H-a1 7H-b9 4D-a4 3D-b2 6D-a6 9H-d11 5C-b5 KS-c11 5C-c13 8S-c4 TS-c6 4C-b12 5C-b5
"""


def game_on(table, rules=CLASSIC):
    return Game(Board.parse(table), rules)


def card(name):
    return Card.parse(name)


def cell(name):
    return parse_step(f"2C-{name}").cell


def history(robot):
    return " ".join(map(str, robot.game.history))


def winning_game():
    return Game(941235), [parse_step(text) for text in WINNING_LINE.split()]


def thoughtless_step(position):
    """The first move that does not take a card out of a home run, or else the redeal."""
    board = position.board
    return next(
        (move for move in position.legal_moves if not board.is_home(board.cell_of(move.card))), REDEAL
    )


def hinted(robot):
    robot.key("h")
    robot.wait_until(lambda: robot.app.hints.advice)
    robot.frame(0)
    return robot.app.hints.advice


def shuttling_game(redeals=3):
    """Only 8S and 6D can move, each between two cells."""
    game = Game(10, replace(TWO_WAY, redeal_any_time=False, redeals=redeals))
    game.play_all(SHUTTLE.split())
    return game


BLUNDER, MOVES_LEFT_AT_BLUNDER = parse_step("QH-b8"), 36


def late_game(moves_left):
    game, line = winning_game()
    for move in line[:-moves_left]:
        game.play(move)
    return game


def blundered_game():
    """With no redeal, and lost by one move."""
    game = Game(941235, replace(CLASSIC, redeals=0))
    game.play_all([*map(str, late_game(MOVES_LEFT_AT_BLUNDER).history), str(BLUNDER)])
    while game.position.legal_moves:
        game.play(thoughtless_step(game.position))
    return game


def paste(robot, text):
    pygame.scrap.put_text(text)
    robot.key("ctrl+v")


def through_interludes(robot):
    robot.frame(0)
    while robot.front.is_interlude:
        robot.frame(0.25)
    robot.frame(0)


def clear_the_table(robot):
    """Of a run, without a redeal."""
    for move in solve(robot.game.position, 20).line:
        robot.play(move)


def ringed(robot):
    """The cards outlined as neighbours in suit."""
    rings = (
        item
        for item in robot.app.shell.screen.items
        if min(item.image.size) > 20 and item.image.get_at((1, item.image.height // 2))[:3] == NEIGHBOUR_RING
    )
    return {robot.game.board[robot.grid.cell_at(pygame.Rect(ring.area).center)] for ring in rings}
