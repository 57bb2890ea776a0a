"""Builds the sound effects out of sine waves and a little seeded noise."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from sound_tools.samples import SAMPLES_A_SECOND, Sound, at_level, faded, sample_count

RACE_DB = -21.0
STEP_DB = -29.0
CUE_DB = -31.0
SEED = 1

# Pitches in hertz. The digit is the octave, and C4 is middle C.
C4, E4, G4 = 261.63, 329.63, 392.00
C5, E5, G5, A5 = 523.25, 659.26, 783.99, 880.00
C6, E6 = 1046.50, 1318.51

# The strength of each harmonic: of the pitch itself, of twice the pitch, of three times...
PURE = [1.0]
BELL = [1.0, 0.35, 0.12, 0.05]
HOLLOW = [1.0, 0.0, 0.45, 0.0, 0.2]
BRASS = [1.0, 0.6, 0.4, 0.22, 0.12, 0.06]


def times(milliseconds: float) -> Sound:
    """Return the time of each sample, in seconds, for a sound of the given length."""
    return np.arange(sample_count(milliseconds), dtype=np.float64) / SAMPLES_A_SECOND


def glide(start_pitch: float, end_pitch: float, milliseconds: float) -> Sound:
    """Return a pitch for each sample, sliding evenly from one note to another."""
    return np.geomspace(start_pitch, end_pitch, sample_count(milliseconds), dtype=np.float64)


def tone(pitches: Sound, harmonics: list[float]) -> Sound:
    """Return a tone that follows the pitches, which are given one for each sample."""
    angles = 2 * np.pi * np.cumsum(pitches) / SAMPLES_A_SECOND
    sound = np.zeros(len(pitches))
    for multiple, strength in enumerate(harmonics, start=1):
        sound += strength * np.sin(multiple * angles)
    return sound


def struck(sound: Sound) -> Sound:
    """Return the sound, starting quickly and dying away, like something that was hit."""
    dying_away = np.geomspace(1, 0.03, len(sound))
    return faded(sound * dying_away, in_ms=4, out_ms=15)


def chime(pitch: float, milliseconds: float) -> Sound:
    """Return one note of a small bell."""
    return struck(tone(glide(pitch, pitch, milliseconds), BELL))


def horn(pitch: float, milliseconds: float) -> Sound:
    """Return one held note of a horn."""
    note = tone(glide(pitch, pitch, milliseconds), BRASS)
    return faded(note, in_ms=20, out_ms=milliseconds / 2)


def knock(pitch: float, milliseconds: float) -> Sound:
    """Return a knock: a sinking tone, with some dull noise for the touch of two surfaces."""
    body = tone(glide(pitch, pitch * 0.6, milliseconds), BELL)
    noise = np.random.default_rng(SEED).normal(size=len(body))
    # Averaging each sample with its neighbours takes the hiss out.
    weights = np.hanning(15)
    dull_noise = np.convolve(noise, weights / weights.sum(), mode="same")
    return struck(body + 0.8 * dull_noise)


def mix(*parts: tuple[float, Sound]) -> Sound:
    """Add sounds together. Each part is a starting time in milliseconds, and a sound."""
    length = max(sample_count(start_ms) + len(sound) for start_ms, sound in parts)
    mixture = np.zeros(length)
    for start_ms, sound in parts:
        start = sample_count(start_ms)
        mixture[start : start + len(sound)] += sound
    return mixture


def light_green() -> Sound:
    """Return three quick chimes, each higher than the last."""
    return mix((0, chime(G5, 100)), (55, chime(C6, 100)), (110, chime(E6, 125)))


def light_amber() -> Sound:
    """Return one short, pure note."""
    return struck(tone(glide(A5, A5, 130), PURE))


def light_red() -> Sound:
    """Return one held, hollow note that slides down."""
    return faded(tone(glide(G4, C4, 280), HOLLOW), in_ms=8, out_ms=90)


def step() -> Sound:
    """Return a footfall."""
    return knock(240, 70)


def join() -> Sound:
    """Return a blip that swoops up an octave and ends on a chime."""
    swoop = faded(tone(glide(C5, C6, 90), PURE), in_ms=8, out_ms=25)
    return mix((0, 0.7 * swoop), (90, chime(C6, 170)))


def caught() -> Sound:
    """Return a slide whistle that goes up and then far down, and the boing of a spring."""
    slide = np.concatenate([glide(800, 1400, 110), glide(1400, 380, 330)])
    quiver = 1 + 0.02 * np.sin(2 * np.pi * 9 * times(440))
    whistle = faded(tone(slide * quiver, PURE), in_ms=20, out_ms=50)
    wobble = 1 + 0.25 * np.sin(2 * np.pi * 16 * times(440))
    boing = struck(tone(glide(190, 330, 440) * wobble, BRASS))
    return mix((0, 0.6 * whistle), (430, boing))


def squelch() -> Sound:
    """Return a footfall in mud: two low bubbles."""
    return mix(
        (0, struck(tone(glide(160, 420, 80), HOLLOW))),
        (60, 0.6 * struck(tone(glide(240, 560, 70), PURE))),
    )


def slide() -> Sound:
    """Return a whistle that glides up, with a chime of ice at its end."""
    whistle = faded(tone(glide(C5, E6, 380), PURE), in_ms=40, out_ms=120)
    return mix((0, whistle), (330, 0.7 * chime(E6, 200)))


def fanfare() -> Sound:
    """Return a horn call that climbs to a chord of C major, with chimes on top."""
    return mix(
        (0, horn(G4, 140)),
        (140, horn(C5, 140)),
        (280, horn(E5, 140)),
        (420, horn(G5, 260)),
        (700, horn(E5, 140)),
        (840, 0.7 * horn(G5, 960)),
        (840, 0.4 * horn(E5, 960)),
        (840, 0.4 * horn(C5, 960)),
        (840, 0.3 * horn(C4, 960)),
        (980, 0.5 * chime(C6, 500)),
        (1120, 0.5 * chime(E6, 600)),
    )


def golf_hit() -> Sound:
    """Return the short, high knock of a club on a ball."""
    return knock(1100, 60)


def golf_holed() -> Sound:
    """Return a ball that rattles in the cup, and then a chime."""
    return mix(
        (0, knock(620, 70)),
        (100, 0.7 * knock(540, 60)),
        (170, 0.5 * knock(480, 50)),
        (250, chime(C6, 300)),
    )


def board_move() -> Sound:
    """Return the knock of a piece put down."""
    return knock(440, 70)


def board_hit() -> Sound:
    """Return two knocks, high and then low, as one piece strikes another."""
    return mix((0, knock(700, 70)), (70, knock(E4, 150)))


def board_win() -> Sound:
    """Return four chimes that climb a chord of C major."""
    return mix(
        (0, chime(C5, 300)),
        (110, chime(E5, 300)),
        (220, chime(G5, 300)),
        (330, chime(C6, 520)),
    )


@dataclass(frozen=True)
class Effect:
    """A function that builds a sound, and the level that the sound is to have."""

    build: Callable[[], Sound]
    level_db: float

    def make(self) -> Sound:
        """Return the sound at its planned level."""
        return at_level(self.build(), self.level_db)


EFFECTS = {
    "light-green": Effect(light_green, RACE_DB),
    "light-amber": Effect(light_amber, RACE_DB - 3),
    "light-red": Effect(light_red, RACE_DB),
    "step": Effect(step, STEP_DB),
    "join": Effect(join, RACE_DB),
    "caught": Effect(caught, RACE_DB),
    "squelch": Effect(squelch, STEP_DB + 3),
    "slide": Effect(slide, RACE_DB - 3),
    "fanfare": Effect(fanfare, RACE_DB),
    "golf-hit": Effect(golf_hit, CUE_DB),
    "golf-holed": Effect(golf_holed, CUE_DB),
    "board-move": Effect(board_move, CUE_DB),
    "board-hit": Effect(board_hit, CUE_DB),
    "board-win": Effect(board_win, CUE_DB),
}
