"""Draw the game's vector art into `sprites/`.

`currentColor` stands for the suit's ink, which the game fills in as it loads a file.
"""

from pathlib import Path

from tools.assets.make_sprites.aces import ace
from tools.assets.make_sprites.arches import ARCHES, HEIGHT
from tools.assets.make_sprites.back import back
from tools.assets.make_sprites.courts import COURTS
from tools.assets.make_sprites.icon import icon
from tools.assets.make_sprites.perks import PERKS
from tools.assets.make_sprites.signs import ICONS
from tools.assets.make_sprites.suits import SUIT_OUTLINES
from tools.assets.make_sprites.svg import INK, document, shape
from tools.assets.make_sprites.twists import TWISTS


def write_sprites(folder: Path) -> None:
    sprites = {
        **{f"suit-{suit}": document(shape(outline, INK)) for suit, outline in SUIT_OUTLINES.items()},
        **{f"court-{card}": document(*layers) for card, layers in COURTS.items()},
        **{f"ace-{suit}": document(*ace(suit)) for suit in SUIT_OUTLINES},
        **{f"perk-{name}": document(*layers) for name, layers in PERKS.items()},
        **{f"arch-{name}": document(*layers, height=HEIGHT) for name, layers in ARCHES.items()},
        **{f"twist-{name}": document(*layers) for name, layers in TWISTS.items()},
        **{f"icon-{name}": document(layer) for name, layer in ICONS.items()},
        "back": document(*back(), height=140),
        "icon": document(*icon()),
    }
    for name, text in sprites.items():
        (folder / f"{name}.svg").write_text(text, encoding="utf-8", newline="\n")
