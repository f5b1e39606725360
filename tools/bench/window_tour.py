"""A visit to every scene, at a quick player's pace. Each part yields the name of what it does next."""

import random
from collections.abc import Iterator

from gaps.core.game import Game
from gaps.core.moves import REDEAL, Step
from gaps.core.puzzles import chapters
from gaps.core.rules import TWO_WAY
from gaps.solver.client.winnable import demonstration
from tools.drive.robot import Robot
from tools.training.players import PLANNER, play_round

_LONG_GAME, _WANDER = 2000, 60
_FINISHED_RUN = 2  # the planner clears all its tables


def title(robot: Robot) -> Iterator[str]:
    yield "title"
    robot.app.go.title()
    robot.wait(8)


def menus(robot: Robot) -> Iterator[str]:
    yield "menus"
    go = robot.app.go
    go.title()
    pages = go.choose_game, go.daily, go.how_to_play, go.settings, go.progress, go.your_games, go.edit_table
    for page in (*pages, go.arcade.lobby, go.puzzles.map):
        page()
        robot.wait(0.5)
        _press(robot, "tab", "tab", "tab", "escape")
        robot.wait(0.3)


def classic(robot: Robot) -> Iterator[str]:
    rng = random.Random(1)
    for _ in range(3):
        number, line = demonstration(rng)
        yield "deal"
        robot.app.go.start(Game(number, TWO_WAY))
        robot.wait(2)
        yield "redeal"
        robot.play(REDEAL)
        robot.wait(2)
        yield "play"
        robot.key("u")
        _play(robot, *line)
        yield "win"
        robot.wait(6)


def long_game(robot: Robot) -> Iterator[str]:
    game, rng = Game(1, TWO_WAY), random.Random(1)
    while game.place < _LONG_GAME + _WANDER:
        game.play(rng.choice(game.position.legal_moves))
        if not game.position.legal_moves:
            game.go_to(max(0, game.place - 10))
    yield ""
    robot.start(game.cut_at(_LONG_GAME))
    yield f"{_LONG_GAME:,} moves in"
    _play(robot, *game.history[_LONG_GAME:])


def arcade(robot: Robot) -> Iterator[str]:
    rng = random.Random(0)
    yield "arcade tables"
    robot.app.go.arcade.new_run(_FINISHED_RUN)
    run = robot.mode.run
    while not run.is_over:
        yield "arcade tables"
        robot.wait_until(lambda: not robot.front.is_fleeting)
        yield "arcade play"
        stage = run.stage
        _play(robot, *play_round(run.game.position, PLANNER, rng))
        if run.stage == stage and not run.is_over:
            robot.play(REDEAL)
    yield "arcade ending"
    robot.wait(7)


def last_seconds(robot: Robot) -> Iterator[str]:
    yield ""
    robot.app.go.arcade.new_run(_FINISHED_RUN)
    robot.wait(3)
    robot.frame(robot.mode.playthrough.clock - 8)
    yield "arcade alarm"
    _press(robot, "escape", "escape")
    robot.wait(8)
    yield "arcade ending"
    robot.wait(3)


def review(robot: Robot) -> Iterator[str]:
    game, rng = Game(1), random.Random(1)
    for step in range(3):
        while game.position.legal_moves:
            game.play(rng.choice(game.position.legal_moves))
        if step < 2:
            game.play(REDEAL)
    yield ""
    robot.start(game.cut_at(game.place - 1))
    yield "review"
    robot.app.go.review(robot.mode.attempt)
    _press(robot, "home", *["right"] * 40, "f", "h", *["right"] * 5, "end", *["left"] * 10, "escape")


def puzzles(robot: Robot) -> Iterator[str]:
    yield "puzzles"
    for chapter in chapters()[::3]:
        puzzle = chapter.puzzles[0]
        robot.app.go.puzzles.map(puzzle)
        robot.wait(0.5)
        robot.key("return")
        robot.wait(0.5)
        _play(robot, *puzzle.line)
        robot.wait(2)


PARTS = title, menus, classic, long_game, arcade, last_seconds, review, puzzles


def _play(robot: Robot, *steps: Step) -> None:
    for step in steps:
        robot.play(step)
        robot.wait(0.1)


def _press(robot: Robot, *keys: str) -> None:
    for key in keys:
        robot.key(key)
        robot.wait(0.2)
