"""Short games whose reviews are clear enough not to depend on the playouts' luck."""

from gaps.core.game import Game
from gaps.core.moves import parse_step
from gaps.core.rules import Rules
from gaps.ui.widgets.commands import Action

SHORT = Rules(columns=6, redeals=1)
WRONG_TWO = (  # the third move starts row C with the wrong 2
    22,
    "3C-d4 5S-b4 2S-c1 6D-a6 3S-c2 6C-c6 4S-c3 3D-a3 4C-d5 4D-a4 5H-b6 2D-d1 4H-a2 6S-b5 5S-c4 5C-d6 6S-c5 "
    "redeal 2C-a1 3D-d2 3H-b5 2H-b1",
)
UNLUCKY = (
    7,
    "4S-d3 2S-d1 4D-c5 5S-d4 2D-c1 6S-d5 4C-b2 3D-c2 6H-c4 3C-a6 2C-b1 3H-a2 5D-c6 6C-b5 "
    "redeal 4H-a3 6D-c5 4D-c3 3C-b2 5C-a5",
)
COSTLY_AT, COSTLY, BETTER = 2, parse_step("2S-c1"), parse_step("2H-c1")


def play(robot, deal, steps, stop=None):
    """Play a game through the window, or its first steps."""
    robot.start(Game(deal, SHORT))
    for step in steps.split()[:stop]:
        robot.play(parse_step(step))
        if step == "redeal":
            robot.settle()
    robot.settle()


def wait_for_a_costly_move(robot):
    robot.wait_until(lambda: robot.front.command_for(Action.REVEAL))
    robot.settle()
