import math
from itertools import combinations
from weakref import WeakKeyDictionary

import pygame
import pytest

from gaps import language
from gaps.language import tr
from gaps.ui.render import lettering
from gaps.ui.shell.routes import Route
from gaps.ui.style import theme, timing
from tests.ui.pages import front_text
from tests.ui.tables import MIXED, game_on
from tests.ui.tour import tour
from tools.drive.virtual_pad import VirtualPad

SMALLEST_TYPE = 11  # pixels at 800 by 500
FINGER = 44  # pixels at 1280 by 800
FINEST_PRINT = 13  # units, in any window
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


@pytest.fixture
def type_sizes(monkeypatch):
    """The size of type in each image of text, once it has been shrunk to fit."""
    sizes = WeakKeyDictionary()

    class Font(pygame.Font):
        def render(self, *arguments, **options):
            image = super().render(*arguments, **options)
            sizes[image] = self.point_size
            return image

    monkeypatch.setattr(lettering, "Font", Font)
    lettering.font.cache_clear()
    yield sizes
    lettering.font.cache_clear()


def faults_of_layout(robot, type_sizes):
    text, buttons = front_text(robot), robot.front.buttons()
    items, layout = robot.app.shell.screen.items, robot.layout
    cards = [(item.shows, pygame.Rect(item.area)) for item in items if isinstance(item.shows, tuple)]
    words = [(item.shows, rect) for item, rect in text]
    controls = [(button.label, button.rect) for button in buttons]
    for name, rect in words + controls + cards:
        if not layout.window.contains(rect):
            yield f"{name!r} leaves the window"
    for name, rect in controls if layout.size == (1280, 800) else ():
        if min(rect.size) < FINGER:
            yield f"{name!r} is {rect.width} by {rect.height} px: too small for a finger"
    for (one, a), (other, b) in (*combinations(words, 2), *combinations(controls, 2)):
        if a.colliderect(b):
            yield f"{one!r} overlaps {other!r}"
    for item, rect in text:
        if any(button.colliderect(rect) and not button.contains(rect) for _, button in controls):
            yield f"{item.shows!r} crosses the edge of a button"
        if any(button.contains(rect) and rect.top - button.top < layout.px(5) for _, button in controls):
            yield f"{item.shows!r} is against the top of its button"
        if (size := type_sizes.get(item.image, math.inf)) < max(SMALLEST_TYPE, layout.px(FINEST_PRINT)):
            yield f"{item.shows!r} is set in {size} px: give it more room or fewer words"


def faults_of_larger_text(robot, type_sizes):
    def sizes(larger_text):
        robot.app.settings.larger_text = larger_text
        robot.app.shell.redraw()
        robot.frame(0)
        return [(item.shows, type_sizes.get(item.image, 0)) for item, _ in front_text(robot)]

    large, plain = sizes(True), sizes(False)
    for (words, after), (same_words, before) in zip(large, plain, strict=False):
        if words == same_words and after < before:
            yield f"Larger text takes {words!r} from {before} px to {after}"


@pytest.mark.parametrize(
    ("size", "code"),
    [
        *((size, code) for size in ((800, 500), (1280, 800)) for code in language.languages()),
        ((3840, 2160), "en"),
        ((2560, 720), "en"),
        ((800, 1400), "en"),
    ],
)
def test_nothing_clips_overlaps_or_shrinks_too_far(type_sizes, robot, size, code):
    robot.app.settings.larger_text, robot.app.settings.language = size == (1280, 800), code
    robot.key("f9")  # any input makes the settings take effect
    robot.resize(size)
    assert language.current() == code
    checks = (faults_of_layout, faults_of_larger_text) if size == (800, 500) else (faults_of_layout,)
    faults = {
        f"{scene}: {fault}" for scene in tour(robot) for check in checks for fault in check(robot, type_sizes)
    }
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("code", language.languages())
def test_nor_with_a_gamepad_or_a_finger(type_sizes, robot, code):
    def stops():
        robot.start(game_on(MIXED))
        yield pad.press("RB")
        yield pad.press("Select")
        pad.choose(tr("How to play"))
        yield pad.choose(tr("Gamepad"))
        yield robot.touch((0, 0))
        robot.go(Route.EDIT_TABLE)
        yield pad.press("A")

    robot.app.settings.language = code
    robot.key("f9")
    pad = VirtualPad(robot)
    pad.plug_in()
    for _ in stops():
        robot.frame(timing.TOAST)
        robot.settle()
        assert not list(faults_of_layout(robot, type_sizes)), robot.scene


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
    papers = (colours.home_paper, theme.WHITE)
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
        robot.app.shell.redraw()
        robot.frame(0)
        return sum(item.image.height for item, _ in front_text(robot))

    robot.resize((1280, 800))
    for scene in tour(robot):
        assert height_of_text(True) > 1.1 * height_of_text(False), scene


def test_a_tall_window_is_used_from_top_to_bottom(robot):
    robot.resize((800, 960))
    for scene in tour(robot):
        first, *others = (pygame.Rect(item.area) for item in robot.app.shell.screen.items)
        assert first.unionall(others).height > 0.75 * 960, scene
