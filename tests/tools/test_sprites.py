import io
from xml.etree import ElementTree

import pygame
import pytest

from gaps.assets import asset
from gaps.core.arcade.perks import PERKS
from gaps.core.arcade.twists import TWISTS
from gaps.core.cards import SUITS
from tools.assets.make_sprites import write_sprites
from tools.assets.make_sprites.arches import ARCHES
from tools.assets.make_sprites.signs import ICONS

PIPS = [f"suit-{suit}" for suit in SUITS]
COURTS = [f"court-{rank}{suit}" for rank in "JQK" for suit in SUITS]
BADGES = [f"perk-{id}" for id in PERKS] + [f"twist-{id}" for id in TWISTS]
SPRITES = [
    *PIPS,
    *COURTS,
    *BADGES,
    *(f"arch-{name}" for name in ARCHES),
    *(f"ace-{suit}" for suit in "CDHS"),
    *(f"icon-{name}" for name in ICONS),
    "back",
    "icon",
]
INK = (0, 0, 255)


def source(name):
    return asset("sprites", f"{name}.svg").read_text()


def drawn(name, size=(100, 100)):
    inked = source(name).replace("currentColor", "#0000ff")
    return pygame.image.load_sized_svg(io.BytesIO(inked.encode()), size)


def inked_pixels(image):
    ink = pygame.mask.from_threshold(image, INK, (2, 2, 2, 255))
    return ink.overlap_area(pygame.mask.from_surface(image), (0, 0))


def test_the_files_are_what_the_tool_draws(tmp_path):
    write_sprites(tmp_path)
    assert {path.stem: path.read_text() for path in tmp_path.iterdir()} == {
        name: source(name) for name in SPRITES
    }


@pytest.mark.parametrize("name", SPRITES)
def test_a_sprite_holds_nothing_that_pygame_would_drop(name):
    tags = {element.tag.partition("}")[2] for element in ElementTree.fromstring(source(name)).iter()}
    assert tags <= {"svg", "g", "path", "circle", "ellipse", "rect", "defs", "linearGradient", "stop"}


@pytest.mark.parametrize("name", PIPS)
def test_a_suit_sign_fills_its_square_with_ink_alone(name):
    image = drawn(name)
    bounds = image.get_bounding_rect()
    assert bounds.height >= 95
    assert bounds.centerx == pytest.approx(50, abs=1)
    assert inked_pixels(image) == pygame.mask.from_surface(image).count()


@pytest.mark.parametrize("name", COURTS)
def test_a_figure_wears_the_ink_and_leaves_the_corners_free(name):
    image = drawn(name)
    assert inked_pixels(image) > 400
    assert image.get_bounding_rect().bottom == 100
    for corner in ((0, 0, 18, 25), (86, 0, 14, 25), (0, 94, 6, 6), (94, 94, 6, 6)):
        assert not image.subsurface(corner).get_bounding_rect()


def test_the_back_is_a_whole_card_with_round_corners():
    image = drawn("back", (100, 140))
    assert image.get_bounding_rect() == (0, 0, 100, 140)
    assert image.get_at((0, 0)).a == 0
