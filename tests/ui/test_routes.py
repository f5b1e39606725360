import inspect
import pkgutil

import pytest

from gaps.ui import modes
from gaps.ui.router import mode_class
from gaps.ui.scenes.mode import Mode
from gaps.ui.shell.routes import Route


@pytest.mark.parametrize("route", Route)
def test_every_route_names_something_that_takes_the_shell(route):
    assert next(iter(inspect.signature(pkgutil.resolve_name(f"gaps.ui.{route.value}")).parameters)) == "shell"


def test_every_mode_is_found_by_its_name_and_derives_from_no_other():
    names = [module.name for module in pkgutil.iter_modules(modes.__path__) if not module.ispkg]
    assert names and all(mode_class(name).__bases__ == (Mode,) for name in names)


@pytest.mark.parametrize("route", [Route.TITLE, Route.DAILY, Route.PROGRESS])
def test_a_page_left_open_for_days_shows_that_the_streak_has_ended(robot, clock, route):
    robot.go(Route.DAILY)
    robot.key("d")
    robot.settle()
    robot.play(robot.game.position.legal_moves[0])
    robot.playthrough.give_up()
    robot.go(Route.TITLE)
    robot.go(route)
    robot.frame()
    assert "1-day streak" in robot.words()
    clock.advance(days=2)
    robot.frame()
    assert "1-day streak" not in robot.words()
