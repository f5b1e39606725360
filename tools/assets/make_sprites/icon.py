"""The program's icon: a card about to drop into its gap."""

from tools.assets.make_sprites.suits import pip
from tools.assets.make_sprites.svg import GOLD, IVORY, gradient, panel, placed


def icon() -> list[str]:
    return [
        gradient("felt", "#1f8577", "#0c3c42"),
        panel(2, 2, 96, 96, 21, "url(#felt)"),
        panel(13, 27, 43, 59, 8, GOLD),
        panel(17, 31, 35, 51, 4.5, "#0a2f34"),
        placed(
            61,
            45,
            panel(-24, -28, 46, 63, 7, "#08282d"),
            panel(-23, -31, 46, 62, 7, IVORY),
            pip("H", 0, 0.5, 34, "#d22f4a"),
            turn=12,
        ),
    ]
