"""Synthesise the game's sound effects into `sounds/`. Every run writes the same files."""

import wave
import zlib
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Samples = NDArray[np.float64]
Cue = tuple[float, Samples]  # when it starts, in seconds, and what sounds then

FOLDER = Path(__file__).resolve().parents[2] / "sounds"
RATE = 44_100

# Notes are semitones from F4. Every tune is in F major, and a run is pentatonic, so they overlap sweetly.
TONIC_HZ = 349.23
HOME_NOTES = (-3, 0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24)
PERK_NOTES = (14, 19, 21, 26)  # each rings a fourth higher, which is in the scale too

# An instrument's overtones: frequency ratio, strength, and how many times faster it dies away.
Timbre = tuple[tuple[float, float, float], ...]
MARIMBA: Timbre = ((1, 1, 1), (2, 0.12, 1.6), (4, 0.16, 4))
CHIME: Timbre = ((1, 1, 1), (1.003, 0.3, 1), (2, 0.22, 1.5), (3, 0.07, 2.5))
WOOD: Timbre = ((1, 1, 1), (2, 0.4, 1.5), (3.1, 0.15, 3))
HORN: Timbre = ((1, 1, 1), (2, 0.5, 1.1), (3, 0.3, 1.3), (4, 0.14, 1.6), (5, 0.06, 2), (6, 0.03, 2.4))


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def ramp(progress: Samples) -> Samples:
    """From 0 to 1 with no corner at either end, since a corner is heard as a click."""
    return np.sin(np.clip(progress, 0, 1) * np.pi / 2) ** 2


def envelope(attack: float, decay: float) -> Samples:
    time = clock(attack + 6 * decay)
    dying = np.exp(-np.maximum(time - attack, 0) / decay)
    return ramp(time / attack) * dying * ramp((time[-1] - time) / decay)


def mix(cues: Iterable[Cue]) -> Samples:
    placed = [(round(start * RATE), samples) for start, samples in cues]
    mixed = np.zeros(max(start + len(samples) for start, samples in placed))
    for start, samples in placed:
        mixed[start : start + len(samples)] += samples
    return mixed


def glide(start_hz: float, end_hz: float, attack: float, decay: float) -> Samples:
    shape = envelope(attack, decay)
    pitch = end_hz + (start_hz - end_hz) * np.exp(-np.arange(len(shape)) / (decay * RATE))
    return np.sin(2 * np.pi * np.cumsum(pitch) / RATE) * shape


def note(semitones: int, timbre: Timbre, decay: float, attack: float = 0.004) -> Samples:
    pitch = TONIC_HZ * 2 ** (semitones / 12)
    return mix(
        (0, strength * glide(pitch * ratio, pitch * ratio, attack, decay / haste))
        for ratio, strength, haste in timbre
    )


def arpeggio(notes: Iterable[int], step: float, timbre: Timbre, decay: float) -> Samples:
    return mix((index * step, note(semitones, timbre, decay)) for index, semitones in enumerate(notes))


def rustle(rng: Generator, centre_hz: float, attack: float, decay: float) -> Samples:
    """Noise in a band around a pitch: the sound of paper."""
    shape = envelope(attack, decay)
    octaves_off = np.log2(np.maximum(np.fft.rfftfreq(len(shape), 1 / RATE), 1) / centre_hz)
    spectrum = np.fft.rfft(rng.standard_normal(len(shape))) * np.exp(-(octaves_off**2))
    noise = np.fft.irfft(spectrum, len(shape))
    return np.asarray(noise / noise.std() * shape)


def pat(rng: Generator) -> Samples:
    """A card landing on felt."""
    return mix([(0, 0.5 * rustle(rng, 700, 0.003, 0.01)), (0, 0.9 * glide(260, 170, 0.003, 0.014))])


def in_a_room(dry: Samples) -> Samples:
    echoes = ((0, 1), (0.043, 0.16), (0.079, 0.11), (0.131, 0.07), (0.197, 0.04))
    return mix((delay, strength * dry) for delay, strength in echoes)


def deal(rng: Generator) -> Samples:
    def card() -> Samples:
        flick = rustle(rng, rng.uniform(1500, 2300), 0.008, 0.009)
        return rng.uniform(0.7, 1) * mix([(0, 0.7 * flick), (0.016, 0.6 * pat(rng))])

    return mix((index * 0.058 + rng.uniform(0, 0.01), card()) for index in range(18))


def slide(rng: Generator) -> Samples:
    return mix([(0, 0.45 * rustle(rng, 1700, 0.05, 0.028)), (0.11, pat(rng))])


def undo(rng: Generator) -> Samples:
    return mix([(0, 0.2 * rustle(rng, 1300, 0.05, 0.02)), (0.02, glide(700, 392, 0.012, 0.035))])


def shuffle(rng: Generator) -> Samples:
    # The cards fall faster as the thumbs let go; then the pack is knocked square.
    riffle = [
        (
            0.42 * share**0.8,
            (0.4 + 0.5 * np.sin(np.pi * share)) * rustle(rng, 1500 + 900 * share, 0.002, 0.004),
        )
        for share in np.linspace(0, 1, 28)
    ]
    return mix([*riffle, (0.38, 0.25 * rustle(rng, 1200, 0.06, 0.025)), (0.51, 1.2 * pat(rng))])


def firework(rng: Generator) -> Samples:
    embers = [(rng.uniform(0.1, 0.5), 0.05 * rustle(rng, 3600, 0.002, 0.005)) for _ in range(14)]
    return mix([(0, glide(420, 130, 0.004, 0.04)), (0, 0.3 * rustle(rng, 800, 0.005, 0.06)), *embers])


def select(_: Generator) -> Samples:
    return note(16, WOOD, 0.009, attack=0.002)


def refuse(_: Generator) -> Samples:
    return arpeggio((-5, -8), 0.1, WOOD, 0.035)


def hint(_: Generator) -> Samples:
    return in_a_room(arpeggio((14, 19), 0.09, CHIME, 0.09))


def home(semitones: int, _: Generator) -> Samples:
    return in_a_room(note(semitones, MARIMBA, 0.1))


def chain(_: Generator) -> Samples:
    return in_a_room(arpeggio((28, 31, 33, 36), 0.04, CHIME, 0.045))


def row(_: Generator) -> Samples:
    run = arpeggio((0, 4, 7, 12, 16, 19), 0.06, MARIMBA, 0.12)
    return in_a_room(mix([(0, run), (0.36, 0.6 * arpeggio((12, 19, 24), 0.008, CHIME, 0.18))]))


def win(_: Generator) -> Samples:
    beat = 0.13
    # Each chord: the beat it starts on, its notes with the tune on top, and its decay in seconds.
    fanfare = (
        (0, (-5, 0), 0.07),
        (1, (0, 4), 0.07),
        (2, (4, 7), 0.07),
        (3, (-12, 4, 7, 12), 0.18),
        (6, (-7, 2, 5, 9), 0.09),
        (7, (2, 5, 12), 0.07),
        (8, (-5, 7, 11, 14), 0.13),
        (10, (-12, 0, 7, 12, 16), 0.28),
    )
    horns = [
        (start * beat, note(semitones, HORN, decay, attack=0.025) / len(chord) ** 0.4)
        for start, chord, decay in fanfare
        for semitones in chord
    ]
    bells = [(start * beat, 0.4 * note(chord[-1] + 12, CHIME, decay)) for start, chord, decay in fanfare]
    glitter = 0.22 * arpeggio((19, 21, 24, 26, 28, 31, 33, 36), 0.085, CHIME, 0.14)
    return in_a_room(mix([*horns, *bells, (12 * beat, glitter)]))


def loss(_: Generator) -> Samples:
    sigh = arpeggio((7, 4, 2), 0.2, MARIMBA, 0.14)
    return in_a_room(mix([(0, sigh), (0.62, 0.6 * arpeggio((-8, -3, 0), 0.025, MARIMBA, 0.22))]))


def tick(_: Generator) -> Samples:
    return mix([(0, note(19, WOOD, 0.02, attack=0.002)), (0, 0.9 * glide(150, 70, 0.004, 0.06))])


def count(_: Generator) -> Samples:
    return in_a_room(arpeggio((19, 24), 0.05, CHIME, 0.05))


def stage(_: Generator) -> Samples:
    return in_a_room(mix([(0, arpeggio((-5, 0, 7), 0.09, HORN, 0.06)), (0.27, note(12, HORN, 0.16))]))


def clear(_: Generator) -> Samples:
    run = arpeggio((0, 4, 7, 12, 7, 12, 16), 0.055, HORN, 0.05)
    return in_a_room(mix([(0, run), (0.4, 0.6 * arpeggio((7, 12, 16, 19, 24), 0.006, HORN, 0.2))]))


def life(_: Generator) -> Samples:
    return in_a_room(arpeggio((9, 4, -3), 0.08, HORN, 0.06))


def record(_: Generator) -> Samples:
    return in_a_room(arpeggio((12, 16, 19, 24, 19, 24, 28), 0.07, CHIME, 0.12))


def offer(rng: Generator) -> Samples:
    """Three cards turn over, each on a higher bell."""
    turns = [
        (
            index * 0.13,
            mix([(0, 0.25 * rustle(rng, 1900, 0.02, 0.012)), (0.04, note(semitones, CHIME, 0.08))]),
        )
        for index, semitones in enumerate((7, 14, 21))
    ]
    return in_a_room(mix(turns))


def take(_: Generator) -> Samples:
    swoop = 0.5 * glide(175, 698, 0.03, 0.04)
    return in_a_room(mix([(0, swoop), (0.1, arpeggio((0, 7, 12, 16, 21, 24), 0.022, CHIME, 0.11))]))


def perk(semitones: int, _: Generator) -> Samples:
    """A coin."""
    return mix([(0, note(semitones, HORN, 0.02)), (0.055, note(semitones + 5, CHIME, 0.06))])


def charge(_: Generator) -> Samples:
    return mix([(0, glide(220, 523, 0.06, 0.04)), (0.03, 0.5 * glide(330, 784, 0.06, 0.04))])


def power(rng: Generator) -> Samples:
    zap = mix([(0, glide(1400, 175, 0.004, 0.05)), (0, 0.2 * rustle(rng, 2400, 0.01, 0.05))])
    return in_a_room(mix([(0, zap), (0.12, 0.55 * arpeggio((12, 19, 26, 31), 0.035, CHIME, 0.07))]))


def overtake(_: Generator) -> Samples:
    return in_a_room(arpeggio((7, 7, 14), 0.07, HORN, 0.045))


def target(_: Generator) -> Samples:
    """An arrow strikes, and a bell rings twice."""
    bells = mix(
        (index * 0.11, arpeggio(chord, 0.004, CHIME, 0.13))
        for index, chord in enumerate(((14, 19), (19, 24, 28)))
    )
    return in_a_room(mix([(0, 1.2 * glide(520, 175, 0.003, 0.03)), (0.05, 0.6 * bells)]))


def twist(_: Generator) -> Samples:
    """Two low horns rock to and fro, outside the key."""
    return in_a_room(
        mix((0, arpeggio(notes, 0.15, HORN, 0.09)) for notes in ((-3, -2, -3, 3), (-15, -14, -15, -9)))
    )


def victory(rng: Generator) -> Samples:
    """A drum roll, a fanfare that climbs through two borrowed chords, and bells over the last."""
    beat, roll = 0.14, 0.56
    # Each chord: the beat it starts on, its notes with the tune on top, and its decay in seconds.
    fanfare = (
        *((start, (0, 4, 7), 0.05) for start in (0, 1, 2)),
        (3, (-12, 4, 7, 12), 0.2),
        (6, (-4, 3, 8, 12, 15), 0.16),
        (9, (-2, 5, 10, 14, 17), 0.16),
        *((start, (-2, 5, 10, 14, 22), 0.06) for start in (12, 13, 14)),
        (15, (-12, 0, 7, 12, 16, 24), 0.42),
    )
    drums = [(roll * share, (0.1 + 0.3 * share) * pat(rng)) for share in np.linspace(0, 0.94, 14)]
    thumps = [(roll + start * beat, 0.8 * glide(150, 70, 0.004, 0.08)) for start in (3, 6, 9, 15)]
    horns = [
        (roll + start * beat, note(semitones, HORN, decay, attack=0.025) / len(chord) ** 0.4)
        for start, chord, decay in fanfare
        for semitones in chord
    ]
    cymbal = 0.12 * rustle(rng, 3200, 0.01, 0.3)
    peal = 0.25 * arpeggio((36, 33, 31, 28, 26, 24, 26, 28, 31, 33, 36), 0.1, CHIME, 0.16)
    return in_a_room(mix([*drums, *thumps, *horns, (roll + 15 * beat, cymbal), (roll + 17 * beat, peal)]))


# Each effect, and the level of its loudest tenth of a second in dB below full scale.
# What is heard most often is quietest, and there is room for several at once.
EFFECTS: dict[str, tuple[Callable[[Generator], Samples], float]] = {
    "select": (select, -32),
    "slide": (slide, -30),
    "undo": (undo, -28),
    "chain": (chain, -31),
    "deal": (deal, -28),
    "shuffle": (shuffle, -28),
    "refuse": (refuse, -24),
    "hint": (hint, -25),
    "firework": (firework, -25),
    # The ear favours the higher notes, so they are played more softly.
    **{
        f"home-{place}": (partial(home, semitones), -19.5 - place / 2)
        for place, semitones in enumerate(HOME_NOTES, start=1)
    },
    "tick": (tick, -20),
    "count": (count, -27),
    "stage": (stage, -22),
    "life": (life, -23),
    "record": (record, -23),
    "clear": (clear, -20),
    "offer": (offer, -25),
    "take": (take, -22),
    **{
        f"perk-{place}": (partial(perk, semitones), -26)
        for place, semitones in enumerate(PERK_NOTES, start=1)
    },
    "charge": (charge, -25),
    "power": (power, -21),
    "overtake": (overtake, -24),
    "loss": (loss, -22),
    "row": (row, -20),
    "win": (win, -18),
    "target": (target, -22),
    "twist": (twist, -21),
    "victory": (victory, -17.5),
}


def at_level(samples: Samples, decibels: float) -> Samples:
    window = RATE // 10
    energy = np.cumsum(np.pad(samples, window) ** 2)
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    return np.asarray(samples * 10 ** (decibels / 20) / loudest)


def write_sounds(folder: Path) -> None:
    for name, (effect, decibels) in EFFECTS.items():
        # Seeded by name, so that changing one effect leaves the others as they are.
        samples = at_level(effect(np.random.default_rng(zlib.crc32(name.encode()))), decibels)
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    write_sounds(FOLDER)
