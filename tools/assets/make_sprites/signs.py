"""The window's small icons, which take any colour, and the daily deal's medals."""

from tools.assets.make_sprites.svg import INK, dot, group, line, ring, shape, transformed

_PEN = 13
_TICK = "M14 54L40 79L87 24"
_SPARK = "M50 0Q56 44 100 50Q56 56 50 100Q44 56 0 50Q44 44 50 0"
_CROWN = "M12 82L3 26L30 48L50 12L70 48L97 26L88 82Z"


def _shrunk(scale: float, layer: str) -> str:
    """Return a layer made smaller about the centre."""
    return transformed(f"translate(50 50) scale({scale}) translate(-50 -50)", layer)


def _medal(metal: str, rim: str, mark: str) -> str:
    """Return a scalloped seal with a mark on it."""
    scallops = (transformed(f"rotate({turn} 50 50)", dot(50, 9, 9, rim)) for turn in range(0, 360, 24))
    return group(dot(50, 50, 41, rim), *scallops, dot(50, 50, 36.26, metal), _shrunk(0.46, mark))


ICONS = {
    "cross": line("M18 18L82 82M82 18L18 82", INK, _PEN),
    "tick": line(_TICK, INK, _PEN),
    "arrow": line("M10 50H88M58 20L88 50L58 80", INK, _PEN),
    "dash": line("M16 50H84", INK, _PEN),
    "left": shape("M70 10V90L20 50Z", INK),
    "right": shape("M30 10V90L80 50Z", INK),
    "ring": ring(50, 50, 40, INK, _PEN),
    "redeal": group(line("M86 58A37 37 0 1 1 74 22", INK, _PEN), shape("M98 4V44H58Z", INK)),
    "lock": group(line("M29 48V32A21 21 0 0 1 71 32V48", INK, _PEN), shape("M14 44H86V96H14Z", INK)),
    "dot": dot(50, 50, 49, INK),
    "bead": group(dot(50, 50, 49, "#10202a"), dot(50, 50, 34, INK)),
    "spark": shape(_SPARK, INK),
    "crown": shape(_CROWN, INK),
    "star": shape("M50 3L64 35L99 38L72 61L80 96L50 77L20 96L28 61L1 38L36 35Z", INK),
    # Each medal has a mark of its own, so colour alone never tells them apart.
    "medal-none": _shrunk(0.6, ring(50, 50, 40, INK, _PEN)),
    "medal-bronze": _medal("#d68e58", "#a76f45", shape(_SPARK, "#463731")),
    "medal-silver": _medal("#d6dee8", "#a7adb5", line(_TICK, "#464b55", _PEN)),
    "medal-gold": _medal("#f7ca50", "#c19e3e", shape(_CROWN, "#4e462f")),
}
