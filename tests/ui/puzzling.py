"""Ways through the puzzles that several tests take."""

from gaps.core.puzzles.catalogue import chapters
from gaps.core.puzzles.tries import DAY, Try
from gaps.play.progress import TRIES_FOR_A_RATING

ORDER = chapters()[1]
_RATED_AT = 1_750_000_000  # the time of the last try decides the next puzzle, here a one-way one


def solve(robot):
    for move in robot.playthrough.puzzle.line[robot.game.place :]:
        robot.play(move)
    robot.settle()


def lose(robot):
    for move in losing_line(robot.game.position):
        robot.play(move)
    robot.settle()


def losing_line(start):
    lines = {start.board: (start, ())}
    waiting = [start.board]
    for board in waiting:
        position, line = lines[board]
        if not board.is_won and (not position.legal_moves or position.goes_round):
            return line
        for move in position.legal_moves:
            if (after := position.after(move)).board not in lines:
                lines[after.board] = after, (*line, move)
                waiting.append(after.board)
    raise AssertionError("it cannot be lost")


def earn_a_rating(robot):
    """Try enough rated puzzles for the rating to be shown."""
    for n in range(1, TRIES_FOR_A_RATING + 1):
        robot.app.store.puzzles.add_try(Try(f"rated-{n}", _RATED_AT + n, solved=n % 2, rating=900))


def missed_two_days_ago(robot, puzzle):
    robot.app.store.puzzles.add_try(Try(puzzle.id, robot.app.store.clock.now() - 2 * DAY, solved=False))
