"""A picture for each of the arcade's perks, bold enough to be told apart at 30 pixels."""

from tools.assets.make_sprites.badges import (
    CYAN,
    NIGHT,
    POWER,
    RED,
    ROSE,
    SCORING,
    SHINY,
    STEEL,
    WAGER,
    arrow,
    card,
    gap,
    heart,
    link,
    scaled,
    sparkle,
    star,
)
from tools.assets.make_sprites.suits import pip
from tools.assets.make_sprites.svg import (
    DARK_GOLD,
    GOLD,
    IVORY,
    PALE_GOLD,
    WHITE,
    dot,
    edged,
    gradient,
    group,
    line,
    mirrored,
    oval,
    paired,
    panel,
    placed,
    shape,
    symmetric,
)

_HORSESHOE = "M-16 -14 V4 A16 16 0 0 0 16 4 V-14"
_WING = "M38 44 C30 42 20 36 13 27 C10 36 13 42 18 45 L14 46 C16 52 20 55 25 55 L22 57 C26 62 33 62 40 59Z"
_RAINBOW = ("#ff5470", "#ffa23c", "#ffe566", "#7ceb8c", "#5cc8ff")
_CROWN = edged("M-17 10 L-21 -11 L-9 -2 L0 -16 L9 -2 L21 -11 L17 10Z", SHINY, DARK_GOLD, 1.4)
_FOOT = group(
    shape(
        "M0 -14 C8 -14 9 -6 7 1 C6 6 7 9 6 13 C5 19 -4 19 -5 13 C-5 8 -2 5 -4 0 C-8 -7 -7 -14 0 -14Z", IVORY
    ),
    *(
        dot(x, y, size, IVORY)
        for x, y, size in ((-4.5, -19, 3.3), (1.6, -19.6, 2.5), (6.2, -17, 2.1), (9.4, -13, 1.7))
    ),
)


def _row(y: float, suit: str) -> str:
    return group(*(card(x, y, suit, 0.62) for x in (23, 41, 59, 77)))


_POWERS = {
    "swap": [
        card(35, 52, "S", turn=-10),
        card(65, 48, "H", turn=10),
        arrow("M30 27 Q43 13 59 19", 59, 19, 24, 4.6),
        arrow("M70 73 Q57 87 41 81", 41, 81, 204, 4.6),
    ],
    "wild": [
        gap(50, 51, CYAN, 1.7),
        star(50, 52, 24),
        sparkle(77, 30, 9),
        sparkle(21, 62, 7),
        sparkle(24, 33, 4.5, CYAN),
    ],
    "magnet": [
        card(66, 33, "D", 0.78, 28),
        scaled(
            41,
            61,
            1.05,
            line(_HORSESHOE, NIGHT, 16),
            line(_HORSESHOE, RED, 13),
            line("M-19 -4 V4 A19 19 0 0 0 -9 20", WHITE, 2.2, 0.5),
            *(panel(x, -22, 14, 12, 1.5, STEEL) for x in (-23, 9)),
            turn=42,
        ),
        line("M45 25 L49 20 M78 55 L83 52", CYAN, 3),
    ],
    "park": [
        panel(47, 66, 6, 24, 2, STEEL),
        panel(26, 32, 48, 44, 9, NIGHT),
        panel(28, 34, 44, 40, 7, IVORY),
        line("M43 66 V43 H53 A7.5 7.5 0 0 1 53 58 H43", "#1c56c0", 7),
        scaled(52, 23, 0.9, _CROWN, dot(0, 2, 3, RED), turn=7),
    ],
    "slide": [
        line("M17 36 H32 M13 46 H36 M20 56 H32", CYAN, 3.6),
        card(57, 43, "C", 1.2, 12),
        arrow("M28 76 H62", 62, 76, 0, 5.4),
    ],
    "hop": [
        gap(67, 63, CYAN, 0.95),
        card(33, 62, "D", 0.95, -8),
        arrow("M32 37 C36 13 62 12 67 32", 67, 32, 78, 5.4),
    ],
    "second-wind": [
        paired(edged(_WING, IVORY, CYAN, 1.4)),
        heart(50, 56, 41),
        line("M50 46 V62 M42 54 H58", WHITE, 5),
        sparkle(50, 21, 8, PALE_GOLD),
    ],
    "hourglass": [
        edged(
            "M33 22 H67 C67 40 54 44 54 50 C54 56 67 60 67 78 H33 C33 60 46 56 46 50 C46 44 33 40 33 22Z",
            "#3f8fe0",
            IVORY,
            2.6,
        ),
        shape("M37 32 H63 C60 40 52 43 50 50 C48 43 40 40 37 32Z M36 77 Q42 66 50 63 Q58 66 64 77Z", SHINY),
        line("M50 48 V64", PALE_GOLD, 1.8),
        panel(27, 16, 46, 8, 3.5, SHINY),
        panel(27, 76, 46, 8, 3.5, SHINY),
        sparkle(79, 48, 8),
        sparkle(21, 54, 5.5, CYAN),
    ],
    "rewind": [
        card(50, 52, "H", 0.95),
        arrow("M27 70 A30 30 0 1 0 28 31", 28, 31, 136, 6.4),
    ],
}
_SCORING = {
    "hearts": [
        line("M17 80 L50 50", PALE_GOLD, 4),
        line("M14 74 L23 75 L23 84 M19 69 L28 70 L28 79", PALE_GOLD, 3),
        heart(50, 52, 58),
        arrow("M58 43 L78 24", 78, 24, -43, 4.2),
        sparkle(80, 72, 8, PALE_GOLD),
    ],
    "rows": [
        _row(64, "S"),
        panel(14, 80, 72, 5, 2.5, SHINY),
        star(50, 30, 17),
        star(24, 36, 8),
        star(76, 36, 8),
    ],
    "avalanche": [
        shape("M11 84 V52 L30 16 L84 80 Q86 88 78 88 H16 Q11 88 11 84Z", "#4f86b8"),
        shape("M30 16 L52 42 L41 40 L35 50 L27 39 L16 43Z", WHITE),
        card(54, 31, "S", 0.62, 20),
        card(66, 47, "S", 0.74, 42),
        *(dot(x, y, size, WHITE) for x, y, size in ((38, 78, 9), (51, 76, 12), (66, 79, 9), (79, 80, 8))),
        card(70, 66, "S", 0.86, 68),
    ],
    "rainbow": [
        *(
            line(f"M{16 + 5.5 * n} 60 A{34 - 5.5 * n} {36 - 5.5 * n} 0 0 1 {84 - 5.5 * n} 60", colour, 5.9)
            for n, colour in enumerate(_RAINBOW)
        ),
        paired(
            *(dot(x, y, size, IVORY) for x, y, size in ((19, 71, 9), (28, 68, 13), (37, 73, 8), (27, 75, 9)))
        ),
        pip("H", 28, 71, 16, RED),
        pip("S", 72, 70, 16, NIGHT),
    ],
    "showman": [
        card(38, 36, "H", 0.8, -20),
        card(60, 32, "S", 0.8, 16),
        edged("M31 54 L28 82 Q50 91 72 82 L69 54Z", NIGHT, STEEL, 1.8),
        shape("M31 59 L30.2 69 Q50 76 69.8 69 L69 59Z", RED),
        edged("M17 50 Q24 44 32 48 Q50 54 68 48 Q76 44 83 50 Q78 61 50 62 Q22 61 17 50Z", NIGHT, STEEL, 1.8),
        sparkle(81, 27, 9, PALE_GOLD),
        sparkle(17, 24, 6),
    ],
    "long-chain": [
        link(30, 70),
        link(70, 30),
        line("M35 65 L65 35", "#06262c", 11),
        line("M35 65 L65 35", STEEL, 7.5),
        line("M36 62 L62 36", WHITE, 2),
        sparkle(27, 27, 11),
        sparkle(74, 74, 8, PALE_GOLD),
    ],
    "follow": [
        scaled(66, 41, 1.35, _FOOT, turn=14),
        mirrored(scaled(66, 62, 1.35, _FOOT, turn=6)),
        sparkle(27, 20, 7, PALE_GOLD),
        sparkle(72, 79, 8, PALE_GOLD),
    ],
    "crown": [
        scaled(
            50,
            49,
            1.65,
            _CROWN,
            dot(0, 2, 3.4, RED),
            *(dot(x, y, 2.8, IVORY) for x, y in ((-21, -11), (0, -16), (21, -11))),
        ),
        panel(21, 68, 58, 10, 4, SHINY),
        *(dot(x, 73, 2.6, RED) for x in (34, 50, 66)),
    ],
    "flush": [
        card(29, 56, "D", 1.1, -22),
        card(71, 56, "D", 1.1, 22),
        card(50, 48, "D", 1.25),
        sparkle(80, 21, 8, PALE_GOLD),
    ],
    "snowball": [
        shape("M9 50 L91 80 Q91 91 78 91 H22 Q9 91 9 78Z", "#4f86b8"),
        dot(18, 48, 6, IVORY),
        dot(32, 49, 10, IVORY),
        dot(64, 47, 25, "#bfe0f5"),
        dot(62.5, 45, 22.5, WHITE),
        line("M62 45 Q68 44 68 50 Q66 58 57 55 Q49 50 53 40 Q60 30 72 36", "#8fc0e4", 2.6),
        sparkle(26, 24, 8),
    ],
    "ember": [
        gradient("fire", "#ffa23c", "#f03c3c"),
        edged(
            "M52 12 C54 30 75 38 75 60 C75 76 63 85 50 85 C36 85 25 75 25 61 C25 51 31 44 35 37 "
            "C37 43 39 46 42 48 C41 34 44 21 52 12Z",
            "url(#fire)",
            PALE_GOLD,
            2,
        ),
        shape(
            "M51 48 C55 58 63 61 63 71 C63 79 57 83 50 83 C43 83 38 78 38 71 C38 62 48 58 51 48Z", "#ffe566"
        ),
        sparkle(77, 25, 7, PALE_GOLD),
    ],
}
_WAGERS = {
    "two-way": [
        gap(50, 48, ROSE, 1.45),
        arrow("M15 38 H47", 47, 38, 0, 7),
        arrow("M85 58 H53", 53, 58, 180, 7),
    ],
    "haste": [
        line("M13 38 H22 M11 50 H19 M16 62 H22", ROSE, 3.6),
        panel(49, 15, 12, 9, 2.5, SHINY),
        line("M72 31 L76 27", GOLD, 6),
        dot(55, 52, 28, SHINY),
        dot(55, 52, 22.5, IVORY),
        edged("M60 33 L43 55 H53 L49 71 L67 47 H57Z", RED, RED, 1.5),
    ],
    "unaided": [
        panel(41, 62, 18, 15, 4, STEEL),
        line("M42 68 H58 M43 73 H57", "#76839a", 1.8),
        edged(symmetric("M50 16 C37 16 28 25 28 37 C28 49 39 52 40 63 L50 63"), "#2a2058", IVORY, 3),
        line("M45 61 V49 L41 40 L47 43 L50 38 L53 43 L59 40 L55 49 V61", "#9488d0", 2),
        line("M24 70 L76 22", NIGHT, 10),
        line("M24 70 L76 22", PALE_GOLD, 5.5),
    ],
    "tightrope": [
        line("M11 62 Q50 80 89 62", IVORY, 3.4),
        line("M50 54 L46 70 M52 54 L60 60 L70 57", IVORY, 3.4),
        heart(50, 37, 36),
        line("M16 50 L84 36", PALE_GOLD, 3.6),
        dot(17, 49.8, 5, SHINY),
        dot(83, 36.2, 5, SHINY),
    ],
    "purist": [
        edged("M33 24 H67 L82 42 L50 82 L18 42Z", CYAN, WHITE, 2.4),
        shape("M33 24 L39 42 H18Z M67 24 L82 42 H61Z M50 24 L61 42 H39Z", WHITE, 0.75),
        shape("M61 42 H82 L50 82Z", "#1f8fd6"),
        shape("M18 42 H39 L50 82Z", "#3fbdf0"),
        sparkle(76, 23, 9),
        sparkle(24, 64, 6),
    ],
    "phoenix": [
        gradient("fire", "#ffe566", "#ff5a3c"),
        shape(symmetric("M50 52 L44 58 C40 66 36 70 33 78 C38 77 42 74 45 70 C44 78 46 84 50 90"), "#ff7a3c"),
        paired(
            shape(
                "M47 44 C36 42 24 32 17 17 C12 27 15 35 21 40 L13 38 "
                "C14 47 20 51 27 52 L20 55 C27 62 39 62 48 57Z",
                "url(#fire)",
            )
        ),
        oval(50, 51, 7.5, 15, PALE_GOLD),
        shape("M47 29 Q40 24 42 15 Q46 20 50 20 Q49 17 51 13 Q56 21 55 28Z", "#ff7a3c"),
        dot(50.5, 32, 6.6, PALE_GOLD),
        shape("M56 29 L64 34 L55 36Z", IVORY),
        dot(52.4, 31, 1.5, NIGHT),
    ],
    "brink": [
        gradient("glare", "#ffe566", "#ff5a3c"),
        shape("M50 14 L56 30 L71 17 L68 34 L87 31 L76 46 H24 L13 31 L32 34 L29 17 L44 30Z", "url(#glare)"),
        heart(50, 57, 47, "#2a2058"),
        line("M50 44 L44 54 L55 60 L47 68 L50 77", PALE_GOLD, 3.4),
    ],
    "glass": [
        *(
            group(line(f"M{x - 13} {y + 27} L{x} {y} L{x + 13} {y + 27}", colour, width))
            for colour, width in ((NIGHT, 8), (IVORY, 5))
            for x, y in ((50, 16), (35, 48), (65, 48))
        ),
        line("M26 46 H74", PALE_GOLD, 4.4),
        pip("H", 50, 36, 11, ROSE),
        pip("D", 35, 68, 12, ROSE),
        pip("S", 65, 68, 11, ROSE),
    ],
    "fuse": [
        line("M58 37 Q62 26 72 28", IVORY, 3.6),
        placed(56, 39, panel(-7, -5, 14, 10, 2, STEEL), turn=35),
        dot(45, 58, 24, IVORY),
        dot(45, 58, 21.6, NIGHT),
        line("M31 55 Q32 46 41 43", WHITE, 3.4, 0.75),
        star(74, 27, 13),
        dot(74, 27.5, 3.6, RED),
    ],
    "ambition": [
        *(dot(47, 53, size, colour) for size, colour in ((29, IVORY), (23, RED), (16, IVORY), (9, RED))),
        line("M47 53 L76 24", NIGHT, 7),
        line("M47 53 L76 24", PALE_GOLD, 4),
        edged("M67 33 V23 L75 15 L76 24 L85 25 L77 33Z", SHINY, NIGHT, 1.4),
    ],
}
PERKS = {
    name: [plate, *layers]
    for plate, pictures in ((POWER, _POWERS), (SCORING, _SCORING), (WAGER, _WAGERS))
    for name, layers in pictures.items()
}
