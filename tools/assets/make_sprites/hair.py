"""Hair and beards. A style that falls behind the head comes in two parts."""

from typing import NamedTuple

from tools.assets.make_sprites.svg import GOLD, dot, edged, group, line, oval, paired, shape, symmetric


class Hair(NamedTuple):
    colour: str
    strands: str


SNOW = Hair("#f4f3f7", "#9fa3b8")
SILVER = Hair("#c9ccd8", "#858aa0")
GINGER = Hair("#d06a28", "#964214")
BLOND = Hair("#e3a03c", "#ad6a1e")
CHESTNUT = Hair("#7c4526", "#532a15")
DARK = Hair("#3a2622", "#69473c")
RAVEN = Hair("#2c2838", "#5d5878")


def _mass(outline: str, hair: Hair) -> str:
    return edged(outline, hair.colour, hair.strands, 0.7)


def _strands(course: str, hair: Hair) -> str:
    return paired(line(course, hair.strands, 0.8))


def rolled_locks(hair: Hair) -> str:
    return group(
        _mass(symmetric("M35 32 C28 38 30 47 27 54 C22 60 26 68 33 67 L42 66"), hair),
        _strands("M32 42 C32 50 31 54 29.5 58 C28.5 62 32 64 34 61", hair),
    )


def bob(hair: Hair) -> str:
    return group(
        _mass(symmetric("M36 30 C28 37 28 50 29 57 Q30 65 38 64 L44 62"), hair),
        _strands("M32 44 Q31 56 35 61", hair),
    )


def curls(hair: Hair) -> str:
    tufts = ((33, 44, 4), (33, 37.5, 5), (39, 35, 4.6), (46, 34, 4.4))
    return paired(*(dot(x, y, radius, hair.colour) for x, y, radius in tufts))


def swept_fringe(hair: Hair) -> str:
    return _mass(
        "M34 48 C30 36 36 27 50 27 C64 27 70 36 66 48 Q62 43 61 36 Q55 41 46 40 L48 37 Q43 41 38 40Z", hair
    )


def parted_fringe(hair: Hair) -> str:
    return group(
        _mass(symmetric("M50 23 C36 23 29 34 33 54 C35 44 45 42 50 32"), hair),
        _strands("M46 30 Q38 34 35.5 42", hair),
    )


def straight_fringe(hair: Hair) -> str:
    return group(
        shape(symmetric("M50 23 C35 23 31 34 31.5 46 L32 64 L37.5 64 L37 41 Q43 39.6 50 39.6"), hair.colour),
        _strands("M40 34 L39.4 37.5 M45 33.5 L44.7 37 M34.4 44 V60", hair),
    )


def long_waves(hair: Hair) -> str:
    outline = "M50 23 C33 23 27 34 27 44 C27 52 20 55 21 63 C22 69 16 73 19 80 C22 87 32 86 40 82"
    return group(
        _mass(symmetric(outline), hair),
        shape(symmetric("M36 50 Q33 64 37 78"), hair.strands),
        _strands("M30.5 46 C30 55 24.5 57 25.5 64 C26 70 21 73 23.5 79 M32 60 C29 66 32 69 28 75", hair),
    )


def long_straight(hair: Hair) -> str:
    return group(
        shape(symmetric("M50 22 C32 22 28 36 28 50 C28 62 26 72 23 80 L40 82"), hair.colour),
        _strands("M30.5 56 Q30.5 68 28 76", hair),
    )


def halo_of_curls(hair: Hair) -> str:
    rim = ((43, 25), (34, 29), (28, 37), (26, 46), (28, 55), (34, 62))
    return group(
        oval(50, 45, 24, 22, hair.colour),
        paired(*(dot(x, y, 7, hair.colour) for x, y in rim)),
        _strands("M25 39 q0 -4 4 -4.5 M23 49 q-1 -4 2.5 -5.5 M27 58 q-3 -2 -2 -5 M31 30 q1 -3 5 -3", hair),
    )


def round_hairline(hair: Hair) -> str:
    return shape(symmetric("M50 25 C37 25 32 34 34.5 48 C36 39 42 35.5 50 35.5"), hair.colour)


def braids(hair: Hair) -> str:
    plaits = ((31, 84), (30, 77.5), (30, 71), (30.5, 64.5), (31.5, 58), (32.5, 51.5))
    return paired(
        _mass("M31 88 Q25 93 28 98 Q36 96 31 88Z", hair),
        *(
            _mass(f"M{x - 4.4:g} {y - 3:g} q-1 6 4.4 8 q5.4 -2 4.4 -8 q-4.4 -4 -8.8 0Z", hair)
            for x, y in plaits
        ),
        line("M28.5 89.5 H33.5", GOLD, 2.2),
    )


def _beard(lower_edge: str, strands: str, hair: Hair) -> str:
    """From the middle of the upper lip, over the cheek to the ear, then down the given edge."""
    return group(
        _mass(symmetric(f"M50 56 C43 56 38 58 36 47 L34 47 {lower_edge}"), hair),
        _strands(strands, hair),
        shape("M46 60 H54 C53 65 47 65 46 60Z", "#a8404a"),
    )


def flowing_beard(hair: Hair) -> str:
    edge = "C31 56 31 64 35 69 C34 75 38 79 42 80 Q45 86 50 88"
    return _beard(edge, "M38 64 Q38 71 42 75 M46 69 Q45 76 48 81", hair)


def curly_beard(hair: Hair) -> str:
    edge = "Q29 53 33 58 Q29 65 35.5 68 Q35 76 43 75.5 Q45 80 50 80"
    return _beard(edge, "M37 63 q0 3 3 3.4 M42 68.5 q1 3 4.4 2.4", hair)


def forked_beard(hair: Hair) -> str:
    return _beard("C31 60 33 76 43 85 Q48 81 50 74", "M38 64 Q38 72 42.5 79 M45 68 L45 74", hair)


def pointed_beard(hair: Hair) -> str:
    return _beard("C33 60 37 68 43 72 Q47 77 50 84", "M40 63.5 Q42 68 46 71", hair)


def full_moustache(hair: Hair) -> str:
    return _mass(symmetric("M50 56.2 C45 53.5 42 59 37 57.5 C39 63.5 47 63 50 59.6"), hair)


def curled_moustache(hair: Hair) -> str:
    return _mass(symmetric("M50 56.4 C45 54 41 60 37.5 54 C36 62 46 63 50 59.2"), hair)


def thin_moustache(hair: Hair) -> str:
    return shape(symmetric("M50 56.2 C46 54.6 44 58.4 41 55.6 C42 60 48 59 50 57.6"), hair.colour)
