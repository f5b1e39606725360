"""Card images, put together from the vector sprites at the exact size they are shown."""

from functools import lru_cache

import pygame
from pygame import Surface

from gaps.assets import asset
from gaps.core.cards import ACE, JACK, Card
from gaps.language import index_letter
from gaps.ui.render import lettering, shapes
from gaps.ui.render.image_cache import cached
from gaps.ui.style.layout import Size
from gaps.ui.style.theme import BLACK, Colour, hex_code, mix


def corner_radius(size: Size) -> int:
    return round(size[0] * 0.09)


def drawn(name: str, size: Size, ink: Colour = BLACK) -> Surface:
    """Return a new image of a sprite, with `ink` for the parts that take a suit's colour."""
    svg = asset("sprites", f"{name}.svg").read_text(encoding="utf-8")
    return shapes.rasterise(svg.replace("currentColor", hex_code(ink)), size)


# Apart from the shared cache, whose turnover would push out these small images that are slow to draw.
sprite = lru_cache(maxsize=72)(drawn)


def suit(letter: str, size: float, ink: Colour) -> Surface:
    """Return a suit's sign."""
    side = max(2, round(size))
    return sprite(f"suit-{letter}", (side, side), ink)


@cached
def blank(size: Size, paper: Colour) -> Surface:
    """Return paper with a darker rim, heavier at the foot, which keeps overlapping cards apart."""
    radius, rim = corner_radius(size), max(1, round(size[0] * 0.007))
    image = shapes.rounded(size, radius, mix(paper, BLACK, 0.36)).copy()
    top = size[0] - 2 * rim, size[1] - rim - _thickness(size)
    image.blit(shapes.rounded(top, radius - rim, paper), (rim, rim))
    return image


@cached
def face(card: Card, size: Size, paper: Colour, ink: Colour, border: Colour | None = None) -> Surface:
    """Return a card's face, with a coloured edge if it has a `border`."""
    width, height = size
    image = blank(size, paper).copy()
    index_y = width * 0.26
    rank = lettering.line(index_letter(card.label), round(width * 0.48), ink, "Bold")
    image.blit(rank, rank.get_rect(midleft=(width * (0.04 if card.rank == 10 else 0.09), index_y)))
    corner = suit(card.suit, width * 0.28, ink)
    image.blit(corner, corner.get_rect(center=(width * 0.78, index_y)))
    if card.rank >= JACK or card.rank == ACE:
        side = round(min(width * 0.92, height - width * 0.47))
        figure = sprite(f"ace-{card.suit}" if card.rank == ACE else f"court-{card}", (side, side), ink)
        image.blit(figure, figure.get_rect(midbottom=(width // 2, height - _thickness(size))))
    else:
        pip = suit(card.suit, width * 0.62, ink)
        image.blit(pip, pip.get_rect(center=(width // 2, (height + width * 0.42) / 2)))
    if border:
        outline = edge(size, border)
        image = _padded(image, (outline.width - width) // 2)
        image.blit(outline, (0, 0))
    return image


def edge(size: Size, colour: Colour) -> Surface:
    """Return a coloured edge for a card of this size. It lies mostly outside the card."""
    out, line = max(2, round(size[0] * 0.028)), max(3, round(size[0] * 0.052))
    return shapes.rounded(
        (size[0] + 2 * out, size[1] + 2 * out), corner_radius(size) + out, None, colour, line
    )


@cached
def back(size: Size, degrees: int = 0) -> Surface:
    """Return a card's back, turned by some degrees."""
    if degrees:
        return tilted(back(size), degrees)
    return pygame.transform.smoothscale(sprite("back", (size[0], round(size[0] * 1.4))), size)


def tilted(image: Surface, degrees: float) -> Surface:
    # A clear margin gives the filter something to blend the edges into.
    return pygame.transform.rotozoom(_padded(image, 2), degrees, 1)


def _padded(image: Surface, margin: int) -> Surface:
    padded = Surface((image.width + 2 * margin, image.height + 2 * margin), pygame.SRCALPHA)
    padded.blit(image, (margin, margin))
    return padded


def _thickness(size: Size) -> int:
    return max(1, round(size[0] * 0.018))
