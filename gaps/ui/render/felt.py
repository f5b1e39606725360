"""The table top: a pool of light, with a grain that hides the gradient's bands."""

import math
import random

import pygame
from pygame import Rect, Surface

from gaps.ui.style.layout import Size
from gaps.ui.style.theme import Theme

_LIGHT, _GRAIN = 24, 128  # the sides of the two images that it is made from
_COARSE = 8  # pixels over which the light changes too little to be seen


class Felt:
    """The window's background. It is painted as needed, which spreads a change of colour over many frames."""

    def __init__(self, size: Size) -> None:
        self.theme: Theme | None = None
        # Painted over and never replaced: freeing so large a block makes the allocator hoard memory.
        self._image = Surface(size, 0, 32)
        self._light = Surface([math.ceil(side / _COARSE) for side in size], 0, 32)
        self._painted = 0
        grain = pygame.image.frombytes(random.Random(0).randbytes(_GRAIN**2), (_GRAIN, _GRAIN), "P")
        grain.set_palette([(shade % 4,) * 3 for shade in range(256)])
        self._grain = grain.convert(self._image)

    def set_theme(self, theme: Theme) -> None:
        """Take a theme's colours."""
        light, centre = Surface((_LIGHT, _LIGHT), 0, 32), pygame.Color(theme.felt)
        for x in range(_LIGHT):
            for y in range(_LIGHT):
                distance = math.hypot(x - _LIGHT / 2 + 0.5, y - _LIGHT / 2 + 0.5) / (_LIGHT * 0.7)
                light.set_at((x, y), centre.lerp(theme.felt_edge, min(1.0, distance) ** 1.6))
        pygame.transform.smoothscale(light, self._light.size, self._light)
        self.theme, self._painted = theme, 0

    def paint(self, surface: Surface, area: Rect) -> None:
        """Paint an area of a surface with felt."""
        while self._painted < area.bottom:
            self._paint_band()
        surface.blit(self._image, area, area)

    def _paint_band(self) -> None:
        image, top = self._image, self._painted
        band = image.subsurface(0, top, image.width, min(_GRAIN, image.height - top))
        light = self._light.subsurface(0, top // _COARSE, self._light.width, math.ceil(band.height / _COARSE))
        pygame.transform.scale(light, band.size, band)
        band.fblits([(self._grain, (x, 0)) for x in range(0, band.width, _GRAIN)], pygame.BLEND_RGB_SUB)
        self._painted += _GRAIN
