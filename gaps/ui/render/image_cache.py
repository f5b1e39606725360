"""One cache for every drawn image, limited by bytes so that memory stays flat."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

_P = ParamSpec("_P")
_BYTES_PER_WINDOW_PIXEL = 7  # holds the cards on two of their papers, and the text around them
_SMALLEST_BUDGET = 8_000_000


class _ImageCache:
    """A decorator that keeps what functions draw, and drops the least recently used when it is full."""

    def __init__(self) -> None:
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()
        self.resets = 0
        self.reset((0, 0))

    def reset(self, window_size: tuple[int, int]) -> None:
        """Empty it, and fit its room to the window."""
        self._images.clear()
        self.resets += 1
        self._room = max(_SMALLEST_BUDGET, window_size[0] * window_size[1] * _BYTES_PER_WINDOW_PIXEL)

    def __call__(self, draw: Callable[_P, Surface]) -> Callable[_P, Surface]:
        images = self._images

        @wraps(draw)
        def cached_draw(*args: _P.args, **kwargs: _P.kwargs) -> Surface:
            key = (draw, args, *kwargs.items()) if kwargs else (draw, args)
            image = images.get(key)
            if image is None:
                image = self._keep(key, draw(*args, **kwargs))
            images.move_to_end(key)
            return image

        return cached_draw

    def _keep(self, key: Hashable, image: Surface) -> Surface:
        """Store an image, dropping older ones until there is room for it."""
        self._room -= _bytes_of(image)
        while self._room < 0 and self._images:
            self._room += _bytes_of(self._images.popitem(last=False)[1])
        self._images[key] = image
        return image


def _bytes_of(image: Surface) -> int:
    return image.width * image.height * 4 + 600


cached = _ImageCache()
