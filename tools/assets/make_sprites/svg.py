"""The part of SVG that pygame can draw, and the colours that the sprites share.

It has no text, `use`, patterns, clipping, masks or filters.
"""

import re

INK = "currentColor"
GOLD, PALE_GOLD, DARK_GOLD = "#eab235", "#ffe08a", "#b67c1c"
IVORY, WHITE, BLACK = "#fffaf0", "#fff", "#14101c"


def document(*layers: str, height: int = 100) -> str:
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 {height}">'
    return "\n".join([opening, *layers, "</svg>\n"])


def _element(tag: str, **attributes: str | float | None) -> str:
    written = (
        f'{name.replace("_", "-")}="{value if isinstance(value, str) else format(value, ".4g")}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag} {' '.join(written)}/>"


def shape(outline: str, fill: str, opacity: float | None = None) -> str:
    return _element("path", d=outline, fill=fill, opacity=opacity)


def edged(outline: str, fill: str, edge: str, width: float = 0.8) -> str:
    """A shape with a line round it, for pale things that would melt into the paper."""
    return _element("path", d=outline, fill=fill, stroke=edge, stroke_width=width, stroke_linejoin="round")


def line(course: str, colour: str, width: float, opacity: float | None = None) -> str:
    pen = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return _element("path", d=course, fill="none", stroke=colour, stroke_width=width, opacity=opacity, **pen)


def dot(x: float, y: float, radius: float, fill: str, opacity: float | None = None) -> str:
    return _element("circle", cx=x, cy=y, r=radius, fill=fill, opacity=opacity)


def oval(x: float, y: float, across: float, down: float, fill: str, opacity: float | None = None) -> str:
    return _element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, opacity=opacity)


def ring(x: float, y: float, radius: float, colour: str, width: float) -> str:
    return _element("circle", cx=x, cy=y, r=radius, fill="none", stroke=colour, stroke_width=width)


def panel(x: float, y: float, width: float, height: float, radius: float, fill: str) -> str:
    return _element("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill)


def gradient(name: str, top: str, bottom: str) -> str:
    """Define a paint that fills can name as `url(#name)`."""
    stops = _element("stop", offset="0%", stop_color=top) + _element("stop", offset="100%", stop_color=bottom)
    return f'<defs><linearGradient id="{name}" x2="0%" y2="100%">{stops}</linearGradient></defs>'


def group(*layers: str) -> str:
    return "\n".join(layers)


def transformed(transform: str, *layers: str) -> str:
    return group(f'<g transform="{transform}">', *layers, "</g>")


def placed(x: float, y: float, *layers: str, turn: float = 0) -> str:
    """Layers drawn about the origin, turned clockwise in degrees and moved to a point."""
    return transformed(f"translate({x:g} {y:g}) rotate({turn:g})", *layers)


def mirrored(*layers: str) -> str:
    """In the upright centre line."""
    return transformed("matrix(-1 0 0 1 100 0)", *layers)


def paired(*layers: str) -> str:
    return group(*layers, mirrored(*layers))


def symmetric(half: str) -> str:
    """Close half an outline (absolute M, L, Q and C steps) with its reflection, leaving no seam."""
    steps = [(step[0], step[1:].split()) for step in re.findall(r"[MLQC][^MLQC]+", half)]
    points = [(float(x), y) for _, numbers in steps for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    reflected = (f"{100 - x:g} {y}" for x, y in reversed(points))
    way_back = [f"L{next(reflected)}"]
    for command, numbers in reversed(steps[1:]):
        way_back.append(command + " ".join(next(reflected) for _ in numbers[::2]))
    return f"{half} {' '.join(way_back)}Z"
