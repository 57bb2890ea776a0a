"""The shipped WAV files, measured apart from the script that makes them."""

import wave
from pathlib import Path

import numpy as np
import pytest

FOLDER = Path(__file__).parent.parent / "resources" / "whoseturn_resources" / "sounds"
RATE = 22_050
COLOURS = ["red", "blue", "purple", "orange", "green", "pink", "brown", "grey"]

# The shortest and longest that each may be, in milliseconds.
VOICES = {
    "say-join": (1200, 3000),
    "say-how-to-run": (2500, 5000),
    "say-how-to-roll": (1500, 3000),
    "say-green": (400, 800),
    "say-red": (400, 800),
    "say-back": (700, 1500),
    "say-oops": (900, 2000),
    "say-tie": (500, 1500),
    "say-let-go": (800, 1400),
    "say-start": (1200, 2500),
    "say-be-light": (2000, 4500),
    "say-prizes": (1800, 3500),
    **{f"say-wins-{colour}": (900, 2000) for colour in COLOURS},
    **{f"say-{number}": (200, 420) for number in range(1, 11)},
}
# The same, and then the planned level in decibels.
EFFECTS = {
    "light-green": (100, 249, -21),
    "light-amber": (60, 200, -24),
    "light-red": (150, 299, -21),
    "step": (30, 89, -29),
    "join": (100, 400, -21),
    "caught": (500, 899, -21),
    "squelch": (60, 189, -26),
    "slide": (300, 600, -24),
    "fanfare": (1700, 1900, -21),
    "golf-hit": (30, 150, -31),
    "golf-holed": (300, 700, -31),
    "board-move": (30, 150, -31),
    "board-hit": (100, 300, -31),
    "board-win": (500, 1000, -31),
}
SOUNDS = VOICES | EFFECTS


def read(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), dtype=np.int16) / 32_768


def running_power(sound):
    width = RATE // 100
    return np.convolve(sound**2, np.ones(width) / width, mode="same")


def level_db(sound):
    """The RMS level of the parts that are within 20 dB of the loudest."""
    power = running_power(sound)
    return 10 * np.log10(power[power > power.max() / 100].mean())


def strongest_pitch(sound):
    strengths = np.abs(np.fft.rfft(sound))
    return strengths.argmax() * RATE / len(sound)


def pitches_of_halves(name):
    first_half, second_half = np.array_split(read(name), 2)
    return strongest_pitch(first_half), strongest_pitch(second_half)


def test_the_folder_holds_every_sound_and_no_other():
    assert {path.stem for path in FOLDER.glob("*.wav")} == set(SOUNDS)


def test_the_sounds_fit_in_three_megabytes():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) <= 3_000_000


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_16_bit_mono_pcm_at_22050_hertz(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        assert file.getsampwidth() == 2
        assert file.getnchannels() == 1
        assert file.getcomptype() == "NONE"
        assert file.getframerate() == RATE


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_stays_three_decibels_clear_of_clipping(name):
    assert 20 * np.log10(np.abs(read(name)).max()) <= -3


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_starts_and_ends_near_zero(name):
    sound = read(name)
    assert np.abs(sound[:4]).max() < 0.002
    assert np.abs(sound[-4:]).max() < 0.002


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_neither_too_short_nor_too_long(name):
    shortest, longest = SOUNDS[name][:2]
    assert shortest <= 1000 * len(read(name)) / RATE <= longest


@pytest.mark.parametrize("name", VOICES)
def test_a_phrase_has_no_silence_at_either_end(name):
    power = running_power(read(name))
    faintest_sound = power.max() / 10_000
    thirty_ms = RATE * 30 // 1000
    assert power[:thirty_ms].max() > faintest_sound
    assert power[-thirty_ms:].max() > faintest_sound


@pytest.mark.parametrize("name", VOICES)
def test_a_phrase_is_within_a_decibel_of_the_voices_level(name):
    assert level_db(read(name)) == pytest.approx(-21, abs=1)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_at_its_planned_level(name):
    _, _, planned = EFFECTS[name]
    assert level_db(read(name)) == pytest.approx(planned, abs=0.5)


def test_green_rises_amber_holds_and_red_falls_below_both():
    green_start, green_end = pitches_of_halves("light-green")
    amber_start, amber_end = pitches_of_halves("light-amber")
    red_start, red_end = pitches_of_halves("light-red")
    assert green_end > green_start * 1.1
    assert amber_end == pytest.approx(amber_start, rel=0.03)
    assert red_end < red_start / 1.1
    assert red_start < min(green_start, amber_start)
