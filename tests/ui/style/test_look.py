import math
from itertools import combinations

import pygame
import pytest

from gaps import language
from gaps.ui.render import lettering
from gaps.ui.style import theme
from tests.ui.tour import tour

SMALLEST_TYPE = 11  # pixels
# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
COLOUR_BLINDNESS = {
    "none": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
}
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))  # white is 1, 1, 1


def linear(colour):
    return [(c / 255 / 12.92) if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]


def times(matrix, vector):
    return [max(0, sum(a * b for a, b in zip(row, vector, strict=True))) for row in matrix]


def contrast(one, other):
    dark, light = sorted(times(TO_XYZ, linear(colour))[1] for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def lab(linear_colour):
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in times(TO_XYZ, linear_colour))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def front_text(robot):
    """The text that no later dimming covers, each with the rectangle that its ink takes up."""
    found = []
    for item in robot.app.stage.screen.items:
        if item.image.width == robot.layout.size[0]:
            found.clear()
        elif isinstance(item.shows, str):
            found.append((item, item.image.get_bounding_rect().move(item.area[:2])))
    return found


@pytest.mark.parametrize(
    ("size", "larger_text", "code"),
    [
        *(((800, 500), False, code) for code in language.languages()),
        *(((1366, 768), True, code) for code in language.languages()),
        ((3840, 2160), False, "en"),
        ((2560, 720), False, "en"),
        ((800, 1400), False, "en"),
    ],
)
def test_nothing_clips_overlaps_or_shrinks_too_far(robot, size, larger_text, code):
    robot.app.settings.larger_text, robot.app.settings.language = larger_text, code
    robot.key("f9")  # any input makes the settings take effect
    robot.resize(size)
    assert language.current() == code
    window = pygame.Rect((0, 0), size)
    for scene in tour(robot):
        text, buttons = front_text(robot), [button.rect for button in robot.front.buttons()]
        cards = [
            pygame.Rect(item.area) for item in robot.app.stage.screen.items if isinstance(item.shows, tuple)
        ]
        assert all(map(window.contains, [rect for _, rect in text] + buttons + cards)), scene
        assert not any(a.colliderect(b) for a, b in combinations(buttons, 2)), scene
        for (one, a), (other, b) in combinations(text, 2):
            assert not a.colliderect(b), (scene, one.shows, other.shows)
        for item, rect in text:
            assert all(button.contains(rect) for button in buttons if button.colliderect(rect)), item.shows
            assert item.image.height >= lettering.font(SMALLEST_TYPE, "Regular").get_height(), item.shows


@pytest.mark.parametrize("name", theme.THEMES)
def test_all_text_stands_out_from_what_is_behind_it(robot, name):
    robot.app.settings.theme = name
    for scene in tour(robot):
        for item, rect in front_text(robot):
            ink = pygame.transform.average_color(item.image, consider_alpha=True)
            ground = robot.app.window.surface.get_at((rect.centerx, rect.top - 1))
            assert contrast(ink, ground) >= 4.5, (scene, item.shows)


@pytest.mark.parametrize("colours", theme.THEMES.values())
def test_cards_and_gaps_can_be_read(colours):
    inks = [*theme.TWO_INKS.values(), *theme.FOUR_INKS.values()]
    papers = (colours.home_paper, colours.idle_paper, theme.WHITE)
    assert min(contrast(ink, paper) for ink in inks for paper in papers) >= 4.5
    assert (
        min(contrast(ink, colours.well) for ink in (colours.soft_text, theme.LIT, *map(theme.on_dark, inks)))
        >= 4.5
    )


@pytest.mark.parametrize("sight", COLOUR_BLINDNESS)
def test_the_four_inks_stay_apart(sight):
    seen = [lab(times(COLOUR_BLINDNESS[sight], linear(ink))) for ink in theme.FOUR_INKS.values()]
    assert min(math.dist(a, b) for a, b in combinations(seen, 2)) >= 30


def test_larger_text_is_larger_on_every_screen(robot):
    def height_of_text(larger_text):
        robot.app.settings.larger_text = larger_text
        robot.app.stage.redraw()
        robot.frame(0)
        return sum(item.image.height for item, _ in front_text(robot))

    robot.resize((1280, 800))
    for scene in tour(robot):
        assert height_of_text(True) > 1.1 * height_of_text(False), scene


def test_a_tall_window_is_used_from_top_to_bottom(robot):
    robot.resize((800, 960))
    for scene in tour(robot):
        first, *others = (pygame.Rect(item.area) for item in robot.app.stage.screen.items)
        assert first.unionall(others).height > 0.75 * 960, scene
