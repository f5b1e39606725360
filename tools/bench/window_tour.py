"""A visit to every scene, at a quick player's pace. Each part yields the name of what it does next."""

import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from gaps.core.arcade.edition import NEWEST
from gaps.core.arcade.record import write_run
from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.steps import UNDO, Choice, TimedStep, Use, WordStep
from gaps.core.game import Game
from gaps.core.moves import REDEAL, Step
from gaps.core.puzzles.catalogue import chapters
from gaps.core.reading import read_all
from gaps.core.rules import TWO_WAY
from gaps.play.session import opening, puzzles, runs
from gaps.play.wording import perks
from gaps.solver.client.winnable import demonstration
from gaps.ui.shell.routes import Route
from tools.drive.robot import Robot

_LONG_GAME, _WANDER = 2000, 30
_RUN, _LEVEL = 3, len(NEWEST.levels)
_MOVES_AFTER_A_POWER = 8


def title(robot: Robot) -> Iterator[str]:
    yield "title"
    robot.go(Route.TITLE)
    robot.wait(4)


def menus(robot: Robot) -> Iterator[str]:
    yield "menus"
    robot.go(Route.TITLE)
    pages = (
        Route.CHOOSE_GAME,
        Route.DAILY,
        Route.HOW_TO_PLAY,
        Route.SETTINGS,
        Route.PROGRESS,
        Route.YOUR_GAMES,
    )
    for page in (*pages, Route.EDIT_TABLE, Route.LOBBY, Route.PUZZLES):
        robot.go(page)
        robot.wait(0.5)
        _press(robot, "tab", "tab", "tab", "escape")
        robot.wait(0.3)


def classic(robot: Robot) -> Iterator[str]:
    rng = random.Random(1)
    for _ in range(2):
        number, line = demonstration(rng)
        yield "deal"
        opening.start(robot.session, Game(number, TWO_WAY))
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
    """The first tables of a run, and then its last, with seven perks."""
    # In another process, or the solver's numpy would count as the window's memory.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        (played,) = read_all(pool.submit(_won_run).result(), TWO_WAY)
    assert isinstance(played, Run)
    choices = [index for index, (_, step) in enumerate(played.steps) if isinstance(step, Choice)]
    yield "arcade tables"
    runs.new_run(robot.session, played.number, played.level)
    yield from _take(robot, played.steps[: choices[2]])
    yield ""
    run = Run(played.number, edition=played.edition, level=played.level)
    for time, step in played.steps[: choices[-1]]:
        run.take(time, step)
    robot.app.store.runs.save(attempt := RunAttempt(run, time=run.time))
    runs.resume(robot.session, attempt.id)
    robot.key("escape")
    yield from _take(robot, played.steps[choices[-1] :])
    yield "arcade ending"
    robot.wait(6)


def last_seconds(robot: Robot) -> Iterator[str]:
    yield ""
    runs.new_run(robot.session, _RUN, 1)
    robot.wait(2)
    robot.play(robot.game.position.legal_moves[0])
    robot.frame(robot.playthrough.clock - 4)
    yield "arcade alarm"
    _press(robot, "escape", "escape")
    robot.wait(4)
    yield "arcade ending"
    robot.wait(4)


def review(robot: Robot) -> Iterator[str]:
    game, rng = Game(1), random.Random(1)
    for step in range(3):
        while game.position.legal_moves:
            game.play(rng.choice(game.position.legal_moves))
        if step < 2:
            game.play(REDEAL)
    yield ""
    robot.start(game.cut_at(game.place - 1))
    robot.playthrough.give_up()
    robot.settle()
    yield "review"
    robot.key("v")
    robot.wait_until(lambda: "Quality of play" in robot.words())
    _press(
        robot,
        "home",
        *["right"] * 15,
        "f",
        "h",
        "f",
        "h",
        "h",
        "h",
        *["right"] * 5,
        "end",
        *["left"] * 5,
        "escape",
    )


def chapter_puzzles(robot: Robot) -> Iterator[str]:
    yield "puzzles"
    for chapter in chapters()[::6]:
        puzzle = chapter.puzzles[0]
        robot.go(Route.CHAPTERS, puzzle)
        robot.wait(0.5)
        robot.key("return")
        robot.wait(0.5)
        _play(robot, *puzzle.line)
        robot.wait(2)


def rated_puzzles(robot: Robot) -> Iterator[str]:
    yield "rated puzzles"
    for _ in range(2):
        puzzles.rated(robot.session)
        robot.wait(0.5)
        _play(robot, *robot.playthrough.puzzle.line)
        robot.wait(2)


def progress(robot: Robot) -> Iterator[str]:
    """Last, so that it has something to show."""
    yield "progress"
    robot.go(Route.PROGRESS)
    for _ in range(4):
        robot.wait(0.3)
        _press(robot, "tab", "tab", "return", "tab", "escape")
        robot.go(Route.TITLE)
        robot.go(Route.PROGRESS)


PARTS = (
    title,
    menus,
    classic,
    long_game,
    arcade,
    last_seconds,
    review,
    chapter_puzzles,
    rated_puzzles,
    progress,
)


def _won_run() -> str:
    """Return the text of a run that takes each kind of perk in turn, and tries a power on each table."""
    from gaps.solver.search.adviser import solve

    run = Run(_RUN, edition=NEWEST, level=_LEVEL)
    while not run.is_over:
        if run.offer:
            run.take(run.time, Choice(run.offer[(run.stage - 2) % len(run.offer)]))
        line = solve(run.game.position, 20).line
        for index, move in enumerate(line):
            if len(line) - index == _MOVES_AFTER_A_POWER and (powers := run.usable_powers):
                run.take(run.time, Use(powers[0], run.moves_with(powers[0])[0]))
                run.take(run.time, UNDO)
            run.take(run.time, move)
    return write_run(run)


def _take(robot: Robot, steps: Sequence[TimedStep]) -> Iterator[str]:
    for _, step in steps:
        yield "arcade tables"
        robot.frame()
        robot.wait_until(lambda: not robot.front.is_interlude)
        if isinstance(step, Choice):
            yield "perk choice"
            robot.wait(1)
            _press(robot, "right", "right")
            robot.click(perks.name(step.perk) if step.perk else "Take none")
            robot.wait(1)
            continue
        yield "arcade play"
        if isinstance(step, Use):
            while perks.prompt(step.perk, False) not in robot.words():
                robot.key("x")
            for target in (step.move.card, step.move.cell):
                robot.wait(0.2)
                if robot.is_aiming:
                    robot.click(target)
        elif step is UNDO:
            robot.key("u")
        elif not isinstance(step, WordStep):
            _play(robot, step)


def _play(robot: Robot, *steps: Step) -> None:
    for step in steps:
        robot.play(step)
        robot.wait(0.1)


def _press(robot: Robot, *keys: str) -> None:
    for key in keys:
        robot.key(key)
        robot.wait(0.2)
