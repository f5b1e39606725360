"""Gap images: what a gap takes is written in it, and a dead one is crossed."""

from pygame import Rect, Surface

from gaps.core.cards import TWO, TWOS, Card
from gaps.language import index_letter, tr
from gaps.ui.render import card_art, lettering, shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.render.image_cache import cached
from gaps.ui.style.layout import Size
from gaps.ui.style.theme import LIT, Colour, Theme, mix, on_dark

_Wanted = tuple[Card | str, Colour]  # a card, or the word for "any" that stands before a 2


def gap(canvas: Canvas, takes: tuple[Card, ...], size: Size, lit: bool) -> Surface:
    """Return a gap that takes these cards, or a dead one if there are none."""
    theme = canvas.theme
    if not takes:
        return _empty(
            size, theme.well, mix(theme.well, theme.edge, 0.3), "cross", mix(theme.well, theme.soft_text, 0.5)
        )
    any_two = sum(card.rank == TWO for card in takes) == len(TWOS)
    cards: list[Card | str] = [tr("any"), *takes[len(TWOS) :]] if any_two else [*takes]
    inks = (
        LIT if lit else on_dark(canvas.inks[card.suit]) if isinstance(card, Card) else theme.soft_text
        for card in cards
    )
    return _live(tuple(zip(cards, inks, strict=True)), size, theme, lit)


def plain(size: Size, theme: Theme) -> Surface:
    """Return a gap that does not say what it takes."""
    return _empty(size, theme.well, theme.edge, "dash", theme.soft_text)


@cached
def _empty(size: Size, fill: Colour, edge: Colour, icon: str, ink: Colour) -> Surface:
    image = shapes.rounded(size, card_art.corner_radius(size), fill, edge).copy()
    mark = shapes.icon(icon, round(size[0] * 0.36), ink)
    image.blit(mark, mark.get_rect(center=image.get_rect().center))
    return image


@cached
def _live(wanted: tuple[_Wanted, ...], size: Size, theme: Theme, lit: bool) -> Surface:
    width, height = size
    edge, line = (LIT, width * 0.035) if lit else (theme.edge, width * 0.014)
    image = shapes.rounded(size, card_art.corner_radius(size), theme.well, edge, max(1, round(line))).copy()
    if len(wanted) == 1:
        type_size = round(width * 0.42)
        for part, offset in zip(_parts(*wanted[0], type_size), (-0.55, 0.5), strict=True):
            image.blit(part, part.get_rect(center=(width / 2, height / 2 + type_size * offset)))
        return image
    # One card for each neighbour, with an arrow to the side that asks for it.
    for half, (card, ink) in enumerate(wanted):
        arrow = shapes.icon(("left", "right")[half], max(2, round(width * 0.15)), theme.soft_text)
        parts = _parts(card, ink, round(width * 0.34))
        row = [*parts, arrow] if half else [arrow, *parts] if isinstance(card, Card) else parts
        _set_in_line(image, Rect(0, half * height / 2, width, height / 2), row)
    image.fill(theme.edge, (width * 0.2, height / 2, width * 0.6, max(1, width // 80)))
    return image


def _parts(card: Card | str, ink: Colour, type_size: int) -> list[Surface]:
    """Return the two images that name a card in a gap."""
    if isinstance(card, Card):
        return [
            lettering.line(index_letter(card.label), type_size, ink, "Bold"),
            card_art.suit(card.suit, type_size * 0.78, ink),
        ]
    return [
        lettering.line(card, type_size * 2 // 3, ink, "Semibold", type_size * 2),
        lettering.line("2", type_size, ink, "Bold"),
    ]


def _set_in_line(image: Surface, area: Rect, parts: list[Surface]) -> None:
    space = area.width // 28
    x = area.centerx - (sum(part.width + space for part in parts) - space) // 2
    for part in parts:
        x = image.blit(part, part.get_rect(midleft=(x, area.centery))).right + space
