"""Images of cards and gaps, put together from the vector sprites at the exact size they are shown."""

from functools import lru_cache

from pygame import SRCALPHA, Rect, Surface, transform

from gaps.core.cards import ACE, JACK, TWO, TWOS, Card
from gaps.language import index_letter, tr
from gaps.ui.render import lettering, shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.render.image_cache import cached
from gaps.ui.style.layout import Size
from gaps.ui.style.theme import BLACK, LIT, WHITE, Colour, Theme, mix, on_dark

_Wanted = tuple[Card | str, Colour]  # a card, or the word for "any" that stands before a 2


def corner_radius(size: Size) -> int:
    return round(size[0] * 0.09)


# Apart from the shared cache, whose turnover would push out these small images that are slow to draw.
sprite = lru_cache(maxsize=72)(shapes.load_sprite)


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


def face(canvas: Canvas, card: Card, size: Size, is_home: bool, border: Colour | None = None) -> Surface:
    """Return a card's face: cream if it is home, and with a coloured edge if it has a `border`."""
    return _face(card, size, canvas.theme.home_paper if is_home else WHITE, canvas.inks[card.suit], border)


@cached
def _face(card: Card, size: Size, paper: Colour, ink: Colour, border: Colour | None) -> Surface:
    width, height = size
    image = blank(size, paper).copy()
    rank = lettering.line(index_letter(card.label), round(width * 0.48), ink, "Bold")
    shapes.stamp(image, rank, midleft=(width * (0.04 if card.rank == 10 else 0.09), width * 0.26))
    shapes.stamp(image, suit(card.suit, width * 0.28, ink), center=(width * 0.78, width * 0.26))
    if card.rank >= JACK or card.rank == ACE:
        side = round(min(width * 0.92, height - width * 0.47))
        figure = sprite(f"ace-{card.suit}" if card.rank == ACE else f"court-{card}", (side, side), ink)
        shapes.stamp(image, figure, midbottom=(width // 2, height - _thickness(size)))
    else:
        shapes.stamp(
            image, suit(card.suit, width * 0.62, ink), center=(width // 2, (height + width * 0.42) / 2)
        )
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
    return transform.smoothscale(sprite("back", (size[0], round(size[0] * 1.4))), size)


def tilted(image: Surface, degrees: float) -> Surface:
    """Return an image turned smoothly by some degrees."""
    # A clear margin gives the filter something to blend the edges into.
    return transform.rotozoom(_padded(image, 2), degrees, 1)


def _padded(image: Surface, margin: int) -> Surface:
    padded = Surface((image.width + 2 * margin, image.height + 2 * margin), SRCALPHA)
    padded.blit(image, (margin, margin))
    return padded


def _thickness(size: Size) -> int:
    """Return the height of the rim at a card's foot."""
    return max(1, round(size[0] * 0.018))


def gap(canvas: Canvas, takes: tuple[Card, ...], size: Size, lit: bool) -> Surface:
    """Return a gap that takes these cards, or a dead one if there are none."""
    theme = canvas.theme
    if not takes:
        return _marked_gap(
            size, theme.well, mix(theme.well, theme.edge, 0.3), "cross", mix(theme.well, theme.soft_text, 0.5)
        )
    any_two = sum(card.rank == TWO for card in takes) == len(TWOS)
    cards: list[Card | str] = [tr("any"), *takes[len(TWOS) :]] if any_two else [*takes]
    inks = (
        LIT if lit else on_dark(canvas.inks[card.suit]) if isinstance(card, Card) else theme.soft_text
        for card in cards
    )
    return _live_gap(tuple(zip(cards, inks, strict=True)), size, theme, lit)


def plain_gap(size: Size, theme: Theme) -> Surface:
    """Return a gap that does not say what it takes."""
    return _marked_gap(size, theme.well, theme.edge, "dash", theme.soft_text)


@cached
def _marked_gap(size: Size, fill: Colour, rim: Colour, icon: str, ink: Colour) -> Surface:
    """Return a gap with an icon in it."""
    image = shapes.rounded(size, corner_radius(size), fill, rim).copy()
    shapes.stamp(image, shapes.icon(icon, round(size[0] * 0.36), ink), center=image.get_rect().center)
    return image


@cached
def _live_gap(wanted: tuple[_Wanted, ...], size: Size, theme: Theme, lit: bool) -> Surface:
    """Return a gap with the one or two cards that it takes written in it."""
    width, height = size
    rim, line = (LIT, width * 0.035) if lit else (theme.edge, width * 0.014)
    image = shapes.rounded(size, corner_radius(size), theme.well, rim, max(1, round(line))).copy()
    if len(wanted) == 1:
        type_size = round(width * 0.42)
        for part, offset in zip(_name_in_gap(*wanted[0], type_size), (-0.55, 0.5), strict=True):
            shapes.stamp(image, part, center=(width / 2, height / 2 + type_size * offset))
        return image
    # One card for each neighbour, with an arrow to the side that asks for it.
    for half, (card, ink) in enumerate(wanted):
        arrow = shapes.icon(("left", "right")[half], max(2, round(width * 0.15)), theme.soft_text)
        parts = _name_in_gap(card, ink, round(width * 0.34))
        row = [*parts, arrow] if half else [arrow, *parts] if isinstance(card, Card) else parts
        _set_in_line(image, Rect(0, half * height / 2, width, height / 2), row)
    image.fill(theme.edge, (width * 0.2, height / 2, width * 0.6, max(1, width // 80)))
    return image


def _name_in_gap(card: Card | str, ink: Colour, type_size: int) -> list[Surface]:
    """Return the two images that name a card in a gap."""
    if isinstance(card, Card):
        return [
            lettering.line(index_letter(card.label), type_size, ink, "Bold"),
            suit(card.suit, type_size * 0.78, ink),
        ]
    return [
        lettering.line(card, type_size * 2 // 3, ink, "Semibold", type_size * 2),
        lettering.line("2", type_size, ink, "Bold"),
    ]


def _set_in_line(image: Surface, area: Rect, parts: list[Surface]) -> None:
    """Paint parts side by side in the middle of an area."""
    space = area.width // 28
    x = area.centerx - (sum(part.width + space for part in parts) - space) // 2
    for part in parts:
        x = shapes.stamp(image, part, midleft=(x, area.centery)).right + space
