"""Compose the arcade's loop into `sounds/music/`: python -m tools.assets.make_music"""

from collections.abc import Iterator

import numpy as np
import soundfile

from tools.assets.make_sounds import (
    CHIME,
    FOLDER,
    RATE,
    Cue,
    Samples,
    Timbre,
    at_level,
    glide,
    in_a_room,
    mix,
    note,
    rustle,
)

FILE = FOLDER / "music" / "arcade.ogg"
_SIXTEENTH = 60 / 120 / 4  # seconds
_BAR = 16
_LEVEL = -21  # dB: under the effects, which it must not hide

_BASS: Timbre = ((1, 1, 1), (2, 0.6, 1.3), (3, 0.35, 1.8), (4, 0.2, 2.4), (5, 0.1, 3))
_SQUARE: Timbre = ((1, 1, 1), (1.004, 0.5, 1), (3, 0.3, 1.4), (5, 0.14, 2), (7, 0.06, 3))
_PAD: Timbre = ((1, 1, 1), (0.996, 0.7, 1), (2, 0.3, 1), (3, 0.1, 1.2))

# In D minor, which shares its notes with the effects' F major. Each chord is its root and its three voices.
_D_MINOR, _B_FLAT, _F, _C = (-27, (-3, 0, 4)), (-31, (-3, 0, 5)), (-24, (-5, 0, 4)), (-29, (-5, -1, 2))
_G_MINOR = (-22, (-3, 2, 5))
_VERSE, _CHORUS = (_D_MINOR, _D_MINOR, _B_FLAT, _C), (_B_FLAT, _F, _G_MINOR, _C)
# Four bars each: the sixteenth that a note starts on, and the note.
_CALL = (
    (0, 9),
    (3, 12),
    (6, 9),
    (10, 7),
    (12, 4),
    (22, 7),
    (24, 9),
    (32, 12),
    (35, 14),
    (38, 12),
    (44, 9),
    (48, 7),
)
_ANSWER = (*_CALL[:7], (32, 17), (35, 16), (38, 12), (44, 14), (48, 14), (54, 11), (58, 7))
_LIFT = (
    *((0, 17), (4, 16), (6, 12), (10, 14), (16, 16), (20, 12), (22, 7), (26, 12)),
    *((32, 14), (36, 17), (38, 21), (42, 17), (48, 19), (54, 16), (58, 14), (60, 11)),
)
# Each part: its chords, its tune, and whether the snare plays.
_PARTS = (
    (_VERSE, (), False),
    (_VERSE, (), True),
    (_VERSE, _CALL, True),
    (_VERSE, _ANSWER, True),
    (_CHORUS, _LIFT, True),
    (_CHORUS, _LIFT, True),
    (_CHORUS, (), False),
    (_VERSE, _ANSWER, True),
)


def _drums(snare: bool) -> Iterator[Cue]:
    rng = np.random.default_rng(0)
    for step in range(_BAR):
        if step % 4 == 0:
            yield step, 1.5 * glide(150, 48, 0.003, 0.045)
        if snare and step % 8 == 4:
            yield (
                step,
                mix([(0, 0.2 * rustle(rng, 2200, 0.002, 0.04)), (0, 0.35 * glide(260, 180, 0.002, 0.03))]),
            )
        if step % 2 == 0:
            yield step, (0.08 if step % 4 else 0.03) * rustle(rng, 7000, 0.002, 0.018)


def _backing(root: int, voices: tuple[int, ...]) -> Iterator[Cue]:
    for step in (2, 3, 6, 10, 11, 14):
        yield step, 0.6 * note(root + 12 * (step % 8 == 6), _BASS, 0.08)
    for step in range(_BAR):
        voice = voices[(0, 1, 2, 1, 2, 0, 1, 2)[step % 8]] + 12 * (step % 8 in (3, 6))
        yield step, (0.13 if step % 4 == 0 else 0.08) * note(voice, _SQUARE, 0.045)
    for voice in voices:
        yield 0, 0.08 * note(voice - 12, _PAD, 0.7, attack=0.5)


def _score() -> Iterator[Cue]:
    """Timed in sixteenths."""
    for part, (chords, tune, snare) in enumerate(_PARTS):
        start = part * len(chords) * _BAR
        for bar, chord in enumerate(chords):
            for step, samples in (*_drums(snare), *_backing(*chord)):
                yield start + bar * _BAR + step, samples
        for step, semitones in tune:
            lead = in_a_room(
                mix([(0, note(semitones, _SQUARE, 0.16)), (0, 0.4 * note(semitones, CHIME, 0.3))])
            )
            yield start + step, 0.17 * lead
            yield start + step + 3, 0.05 * lead


def compose() -> Samples:
    """What rings on past the end is laid over the start, so the loop has no seam."""
    length = round(sum(len(chords) for chords, _, _ in _PARTS) * _BAR * _SIXTEENTH * RATE)
    whole = mix((step * _SIXTEENTH, samples) for step, samples in _score())
    loop, tail = whole[:length], whole[length:]
    loop[: len(tail)] += tail
    return at_level(loop, _LEVEL)


if __name__ == "__main__":
    FILE.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(FILE, "w", RATE, 1, compression_level=0.7) as file:
        for block in np.array_split(compose(), 64):  # the encoder crashes on one long write
            file.write(block)
