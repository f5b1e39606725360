"""A picture for each of the arcade's twists, on a plate like a road sign."""

from tools.assets.make_sprites.badges import (
    CYAN,
    NIGHT,
    RED,
    ROSE,
    SHIELD,
    SHINY,
    STEEL,
    TWIST,
    arrow,
    card,
    gap,
    link,
    scaled,
    sparkle,
)
from tools.assets.make_sprites.suits import pip
from tools.assets.make_sprites.svg import (
    GOLD,
    IVORY,
    PALE_GOLD,
    WHITE,
    dot,
    edged,
    group,
    line,
    panel,
    placed,
    ring,
    shape,
)


def _battery(*inside: str) -> str:
    return group(
        panel(78, 42, 9, 16, 3, STEEL),
        panel(14, 30, 66, 40, 8, STEEL),
        panel(18, 34, 58, 32, 5, NIGHT),
        *inside,
    )


_PICTURES = {
    "rush": [
        line("M12 38 H24 M10 50 H20 M14 62 H24", PALE_GOLD, 3.8),
        dot(56, 50, 29, SHINY),
        dot(56, 50, 23.5, IVORY),
        shape("M41 37 L56 50 L41 63Z M56 37 L71 50 L56 63Z", RED),
    ],
    "fog": [
        card(50, 42, "S", 1.35, 8),
        *(line(course, NIGHT, 11.5, 0.35) for course in ("M30 44 H82", "M17 59 H72", "M30 74 H76")),
        line("M30 42 H82 M17 57 H72 M30 72 H76", STEEL, 9.5),
    ],
    "toll": [
        panel(20, 52, 15, 28, 3, STEEL),
        line("M22 81 H78", IVORY, 4),
        placed(
            27,
            57,
            panel(-8, -7, 72, 14, 5, IVORY),
            *(shape(f"M{x} -7 h9 l-5 14 h-9Z", RED) for x in (14, 32, 50)),
            turn=-30,
        ),
        dot(27, 57, 4, NIGHT),
        dot(66, 63, 11, SHINY),
        line("M66 56 V63 L71 66", NIGHT, 2.6),
    ],
    "meter": [
        panel(42, 19, 16, 9, 2.5, IVORY),
        panel(21, 66, 13, 15, 4, NIGHT),
        panel(66, 66, 13, 15, 4, NIGHT),
        edged("M34 27 H66 L75 48 Q83 50 83 57 V71 H17 V57 Q17 50 25 48Z", SHINY, NIGHT, 1.6),
        shape("M37 32 H63 L69 47 H31Z", NIGHT),
        *(shape(f"M{35 + 5 * n} {55 + 5 * (n % 2)} h5 v5 h-5Z", NIGHT) for n in range(6)),
        dot(26, 60, 5, WHITE),
        dot(74, 60, 5, WHITE),
    ],
    "summit": [
        line("M48 38 V13", IVORY, 3),
        shape("M49 12 L70 19 L49 27Z", SHINY),
        edged("M48 34 L64 60 L70 54 L83 74 L75 82 H25 L17 74Z", "#4f86b8", NIGHT, 1.4),
        shape("M48 34 L60 53 L53 51 L48 58 L42 51 L34 52Z", WHITE),
    ],
    "eclipse": [
        *(placed(50, 50, line("M0 -33 V-39", GOLD, 3.6), turn=turn) for turn in range(0, 360, 30)),
        dot(50, 50, 29, SHINY),
        dot(51.5, 51, 26, NIGHT),
        pip("H", 42, 47, 20, "#b03050"),
        pip("D", 61, 57, 22, "#b03050"),
    ],
    "ceiling": [
        panel(22, 19, 56, 13, 3, STEEL),
        line("M33 30 L41 21 M46 30 L54 21 M59 30 L67 21", NIGHT, 3),
        arrow("M50 82 V50", 50, 50, -90, 9),
        line("M30 39 L23 45 M70 39 L77 45", WHITE, 3.4),
    ],
    "brittle": [
        link(33, 67),
        link(67, 33),
        line("M31 29 L46 38 L43 49 L57 51 L55 62 L70 72", NIGHT, 8),
        line("M31 29 L46 38 L43 49 L57 51 L55 62 L70 72", WHITE, 4),
    ],
    "fatigue": [_battery(panel(22, 38, 13, 24, 2.5, "#ff5470"))],
    "surge": [
        _battery(panel(22, 38, 50, 24, 2.5, "#7ceb8c")),
        edged("M56 16 L34 54 H47 L41 84 L64 44 H51Z", SHINY, NIGHT, 2.4),
    ],
    "scatter": [
        line("M24 26 H72 M28 39 H66 M38 52 H64 M43 65 H58 M42 78 H48", STEEL, 8),
        placed(22, 57, gap(0, 0, CYAN, 0.62), turn=-24),
        placed(76, 62, gap(0, 0, CYAN, 0.62), turn=22),
    ],
    "mirror": [
        card(28, 45, "H", 0.95, -8),
        card(72, 45, "H", 0.95, 8),
        line("M50 15 V62", CYAN, 4),
        arrow("M50 76 H64", 64, 76, 0, 5),
        arrow("M50 76 H36", 36, 76, 180, 5),
        sparkle(50, 22, 9),
    ],
    "ballast": [
        ring(50, 26, 8, STEEL, 5),
        edged("M33 35 H67 L77 77 H23Z", STEEL, NIGHT, 2),
        dot(50, 57, 14.5, "#2fb4e8"),
        dot(50, 57, 11.5, "#1c62c9"),
        sparkle(50, 57, 9),
    ],
    "interest": [
        scaled(50, 51, 0.68, placed(-50, -50, edged(SHIELD, "#8f1c78", ROSE, 6))),
        line("M39 63 L61 36", PALE_GOLD, 5),
        ring(39, 40, 5.4, PALE_GOLD, 4),
        ring(61, 59, 5.4, PALE_GOLD, 4),
    ],
}
TWISTS = {name: [TWIST, *layers] for name, layers in _PICTURES.items()}
