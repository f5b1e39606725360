import wave

import numpy as np
import pytest
import soundfile

from gaps.assets import asset
from tools.assets import make_music
from tools.assets.make_sounds import EFFECTS, RATE, write_sounds


def read(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def shipped(name):
    return read(asset("sounds", f"{name}.wav"))


def spectrum(samples):
    return np.fft.rfftfreq(len(samples), 1 / RATE), np.abs(np.fft.rfft(samples)) ** 2


def loudness(name):
    """Of the loudest tenth of a second, in dB, through the A-weighting that stands for the ear."""
    samples = np.pad(shipped(name), RATE // 10)
    square = np.fft.rfftfreq(len(samples), 1 / RATE) ** 2
    poles = (square + 20.6**2) * np.sqrt((square + 107.7**2) * (square + 737.9**2)) * (square + 12194**2)
    heard = np.fft.irfft(np.fft.rfft(samples) * 1.259 * 12194**2 * square**2 / poles)
    return 10 * np.log10(max(np.mean(heard[at : at + RATE // 10] ** 2) for at in range(0, len(heard), 441)))


def test_the_files_are_what_the_tool_makes(tmp_path):
    write_sounds(tmp_path)
    for name in EFFECTS:
        # Another processor may round a sample the other way.
        np.testing.assert_allclose(read(tmp_path / f"{name}.wav"), shipped(name), atol=2 / 32768)


@pytest.mark.parametrize("name", EFFECTS)
def test_a_sound_neither_clips_nor_clicks(name):
    samples = shipped(name)
    assert np.abs(samples).max() < 0.5
    assert np.abs(samples[[0, 1, -2, -1]]).max() < 0.001
    assert abs(samples.mean()) < 0.001
    # A click spreads over every frequency, and nothing else here reaches this high.
    frequencies, power = spectrum(samples)
    assert power[frequencies > 14_000].sum() < power.sum() * 1e-4


def test_the_sounds_are_balanced():
    levels = {name: loudness(name) for name in EFFECTS}
    run = [levels[f"home-{place}"] for place in range(1, 13)]
    assert max(run) - min(run) < 4
    assert max(levels.values()) - min(levels.values()) < 16
    assert max(levels["select"], levels["slide"], levels["chain"]) < min(run)
    assert max(run) < levels["row"] < levels["win"]


def test_the_pitch_rises_along_a_run():
    spectra = [spectrum(shipped(f"home-{place}")) for place in range(1, 13)]
    pitches = [frequencies[power.argmax()] for frequencies, power in spectra]
    assert set(np.round(12 * np.diff(np.log2(pitches)))) == {2, 3}


def test_everything_one_move_can_set_off_fits_together():
    assert sum(np.abs(shipped(name)).max() for name in ("home-12", "chain", "row", "win")) < 1


def test_the_music_is_what_the_tool_composes_and_loops_without_a_click():
    music, rate = soundfile.read(make_music.FILE)
    assert rate == RATE
    assert np.corrcoef(music, make_music.compose())[0, 1] > 0.98  # it is compressed
    assert np.abs(music).max() < 0.9
    assert abs(music[0] - music[-1]) < np.quantile(np.abs(np.diff(music)), 0.99)
