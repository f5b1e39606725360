"""What every page is held to."""

from itertools import combinations

from gaps.ui.widgets.commands import ARROWS


def front_text(robot):
    """The text that no later dimming covers, each with the rectangle that its ink takes up."""
    found = []
    for item in robot.app.shell.screen.items:
        if item.image.width == robot.layout.size[0]:
            found.clear()
        elif isinstance(item.shows, str):
            found.append((item, item.image.get_bounding_rect().move(item.area[:2])))
    return found


def click(robot, *labels):
    for label in labels:
        robot.click(label)
    robot.wait(0.5, step=0.25)  # until the last page has dissolved


def assert_tidy(robot):
    """Nothing leaves the window, and no words lie on other words or across a button's edge."""
    robot.wait(0.5, step=0.25)
    text, buttons = front_text(robot), [button.rect for button in robot.front.buttons()]
    assert all(map(robot.layout.window.contains, [rect for _, rect in text] + buttons))
    assert not any(a.colliderect(b) for a, b in combinations(buttons, 2))
    for (one, a), (other, b) in combinations(text, 2):
        assert not a.colliderect(b), (one.shows, other.shows)
    for item, rect in text:
        assert all(button.contains(rect) for button in buttons if button.colliderect(rect)), item.shows


def assert_arrows_reach_every_button(scene):
    before, reached, waiting = scene.focus, {0}, [0]
    while waiting:
        start = waiting.pop()
        for arrow in ARROWS:
            scene.focus = start
            scene.act(arrow)
            if scene.focus not in reached:
                reached.add(scene.focus)
                waiting.append(scene.focus)
    scene.focus = before
    assert len(reached) == len(scene.buttons())
