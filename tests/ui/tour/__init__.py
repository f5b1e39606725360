"""A walk that stops at each scene, with its longest words showing. It works in any language."""

from tests.ui.tour import arcade, games, pages, progress, puzzles, review


def tour(robot):
    for leg in (games, review, puzzles, arcade, progress, pages):
        for _ in leg.stops(robot):
            robot.point((0, 0))
            robot.wait(0.5, step=0.25)
            yield robot.scene
