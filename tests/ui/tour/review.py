from tests.ui.scenes.test_why import lose


def stops(robot):
    robot.app.settings.coach = False
    lose(robot)
    robot.key("c")
    yield robot.wait_until(
        lambda: robot.mode.coaching.coach.mistake and robot.mode.coaching.coach.mistake.why
    )
    robot.key("c")
    robot.mode.playthrough.give_up()
    yield robot.settle()
    robot.key("v")
    yield robot.wait_until(lambda: robot.mode.review.is_settled)
    yield robot.key("h")
