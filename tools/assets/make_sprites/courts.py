"""The twelve court figures, each as layers from back to front."""

from tools.assets.make_sprites import faces, hair, hats, props
from tools.assets.make_sprites.faces import (
    BROWN,
    FAIR,
    GOLDEN,
    TAN,
    Skin,
    arched_brows,
    head,
    neck,
    stern_brows,
)
from tools.assets.make_sprites.hair import BLOND, CHESTNUT, DARK, GINGER, RAVEN, SILVER, SNOW
from tools.assets.make_sprites.robes import doublet, gown, mantle
from tools.assets.make_sprites.svg import GOLD, IVORY, dot, group, paired, placed, ring


def _on_the_left(prop: str, skin: Skin, turn: float = -6) -> str:
    return placed(19, 90, prop, faces.hand(0, 0, skin), turn=turn)


def _on_the_right(prop: str, skin: Skin, turn: float = 9) -> str:
    return placed(80, 90, prop, faces.hand(0, 0, skin), turn=turn)


COURTS = {
    "JC": (
        hair.bob(CHESTNUT),
        neck(TAN),
        doublet("C"),
        head(TAN, faces.OPEN_EYES, arched_brows(CHESTNUT.strands, 1.3), faces.SMILE),
        hair.swept_fringe(CHESTNUT),
        hats.archers_cap(),
        _on_the_left(props.BOW, TAN, turn=-3),
    ),
    "JD": (
        hair.bob(GINGER),
        neck(FAIR),
        doublet("D"),
        head(FAIR, faces.OPEN_EYES, arched_brows(GINGER.strands, 1.2), faces.FRECKLES, faces.GRIN),
        hair.swept_fringe(GINGER),
        hats.beret(),
        _on_the_left(props.BUGLE, FAIR),
    ),
    "JH": (
        neck(BROWN),
        doublet("H"),
        head(BROWN, faces.WINK, arched_brows(DARK.colour, 1.3), faces.GRIN),
        hair.curls(DARK),
        hats.slashed_cap(),
        _on_the_left(props.LETTER, BROWN, turn=-12),
    ),
    "JS": (
        hair.rolled_locks(BLOND),
        neck(FAIR),
        doublet("S"),
        head(FAIR, faces.OPEN_EYES, arched_brows(BLOND.strands, 1.3), faces.SMIRK),
        hair.thin_moustache(CHESTNUT),
        hair.swept_fringe(BLOND),
        hats.cavalier_hat(),
        _on_the_left(props.SPEAR, FAIR, turn=-8),
    ),
    "QC": (
        hair.bob(GINGER),
        neck(FAIR),
        gown("C"),
        head(FAIR, faces.LASHED_EYES, arched_brows(GINGER.strands), faces.FRECKLES, faces.PAINTED_LIPS),
        hair.braids(GINGER),
        hair.parted_fringe(GINGER),
        hats.petal_tiara("C"),
        _on_the_right(props.DAISY, FAIR),
    ),
    "QD": (
        hair.halo_of_curls(DARK),
        neck(BROWN),
        gown("D"),
        head(BROWN, faces.LASHED_EYES, arched_brows(DARK.colour), faces.PAINTED_LIPS),
        hair.round_hairline(DARK),
        paired(ring(34, 56.5, 3.4, GOLD, 1.4)),
        hats.sunburst_tiara("D"),
        _on_the_right(props.MIRROR, BROWN, turn=12),
    ),
    "QH": (
        hair.long_waves(BLOND),
        neck(FAIR),
        gown("H"),
        head(FAIR, faces.LASHED_EYES, arched_brows(BLOND.strands), faces.PAINTED_LIPS),
        hair.parted_fringe(BLOND),
        paired(dot(34.6, 56, 1.6, IVORY)),
        hats.pearl_tiara("H"),
        _on_the_right(props.ROSE, FAIR, turn=12),
    ),
    "QS": (
        hair.long_straight(RAVEN),
        neck(GOLDEN),
        gown("S"),
        head(GOLDEN, faces.LOWERED_EYES, arched_brows(RAVEN.colour), faces.PAINTED_LIPS),
        hair.straight_fringe(RAVEN),
        hats.fan_tiara("S"),
        _on_the_right(props.FAN, GOLDEN),
    ),
    "KC": (
        mantle("C"),
        head(BROWN, faces.OPEN_EYES, arched_brows(SNOW.colour, 2)),
        hair.curls(SILVER),
        group(hair.curly_beard(SILVER), hair.full_moustache(SNOW)),
        hats.trefoil_crown("C"),
        _on_the_left(props.ORB, BROWN),
    ),
    "KD": (
        hair.bob(CHESTNUT),
        mantle("D"),
        head(GOLDEN, faces.OPEN_EYES, arched_brows(CHESTNUT.colour, 2)),
        group(hair.forked_beard(CHESTNUT), hair.curled_moustache(CHESTNUT)),
        hats.pointed_crown("D"),
        _on_the_left(props.AXE, GOLDEN, turn=-3),
    ),
    "KH": (
        hair.rolled_locks(SNOW),
        mantle("H"),
        head(FAIR, faces.MERRY_EYES, arched_brows(SNOW.strands, 2)),
        group(hair.flowing_beard(SNOW), hair.full_moustache(SNOW)),
        hats.domed_crown("H"),
        _on_the_left(props.SCEPTRE, FAIR),
    ),
    "KS": (
        hair.rolled_locks(RAVEN),
        mantle("S"),
        head(TAN, faces.OPEN_EYES, stern_brows(RAVEN.colour)),
        group(hair.pointed_beard(RAVEN), hair.curled_moustache(RAVEN)),
        hats.spiked_crown("S"),
        _on_the_left(props.SWORD, TAN),
    ),
}
