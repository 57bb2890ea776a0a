"""Speaks each phrase with Piper, again and again until a take is recognised."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig

from sound_tools import samples
from sound_tools.recogniser import NUMBERS, WAV2VEC, WHISPER_BASE, WHISPER_SMALL, Recogniser
from sound_tools.samples import Sound

VOICES = "rhasspy/piper-voices"
VOICE_FILE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
SEED = 1
LEVEL_DB = -21.0
MOST_TAKES = 150
SENTENCE_PAUSE_MS = 250
JUDGES = [WAV2VEC, WHISPER_BASE, WHISPER_SMALL]  # quickest first, as most bad takes stop there
COLOURS = ["red", "blue", "purple", "orange", "green", "pink", "brown", "grey"]


@dataclass(frozen=True)
class Phrase:
    """Something that the voice says. A stretch above 1 slows it down."""

    text: str
    longest_ms: int
    stretch: float = 1.1


def all_phrases() -> dict[str, Phrase]:
    """Return every phrase, by the name of its file."""
    phrases = {
        "say-join": Phrase("Press your key to join the race!", 3000),
        "say-how-to-run": Phrase("Hold your key to run. Let go when the light turns red!", 5000),
        "say-how-to-roll": Phrase("Press the big button to take your turn!", 3000),
        "say-green": Phrase("Green light!", 800, stretch=1.0),
        "say-red": Phrase("Red light!", 800, stretch=1.0),
        "say-back": Phrase("Back to the start!", 1500),
        "say-oops": Phrase("Oops! Back you go!", 2000),
        "say-tie": Phrase("It's a tie!", 1500),
        "say-let-go": Phrase("Let go of your key!", 1400),
        "say-start": Phrase("Press the long key to start!", 2500),
        "say-be-light": Phrase("You are the light! Press your key to turn around.", 4500),
        "say-prizes": Phrase("Well done! Everyone gets a prize!", 3500),
    }
    for colour in COLOURS:
        # Said bare, as in "Red wins!", these are often misheard.
        phrases[f"say-wins-{colour}"] = Phrase(f"The {colour} runner wins!", 2000)
    for number, word in enumerate(NUMBERS, start=1):
        phrases[f"say-{number}"] = Phrase(f"{word.capitalize()}!", 420, stretch=1.0)
    return phrases


PHRASES = all_phrases()


def load_voice() -> PiperVoice:
    """Load the voice with its random numbers at their start, downloading it the first time."""
    model_path = hf_hub_download(VOICES, VOICE_FILE)
    settings_path = Path(hf_hub_download(VOICES, VOICE_FILE + ".json"))
    settings = json.loads(settings_path.read_text(encoding="utf-8"))
    onnxruntime.set_seed(SEED)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = onnxruntime.InferenceSession(model_path, options, ["CPUExecutionProvider"])
    return PiperVoice(model, PiperConfig.from_dict(settings))


def speak(voice: PiperVoice, text: str, stretch: float) -> Sound:
    """Return one take of a text, trimmed and at the voice's level. No two takes are alike."""
    settings = SynthesisConfig(length_scale=stretch, normalize_audio=False)
    parts: list[Sound] = []
    for sentence in voice.synthesize(text, settings):
        if parts:
            parts.append(samples.silence(SENTENCE_PAUSE_MS))
        speech = samples.trimmed(sentence.audio_float_array.astype(np.float64))
        parts.append(samples.faded(speech, in_ms=4, out_ms=15))
    return samples.at_level(np.concatenate(parts), LEVEL_DB)


def first_good_take(phrase: Phrase, judges: list[Recogniser]) -> Sound:
    """Return the first take that is short enough, peaks low enough and is heard by every judge."""
    # Loaded afresh, so that changing one phrase changes the takes of no other.
    voice = load_voice()
    stretch = phrase.stretch
    for _ in range(MOST_TAKES):
        take = speak(voice, phrase.text, stretch)
        if samples.length_ms(take) > phrase.longest_ms:
            stretch *= 0.98
            continue
        if samples.peak_db(take) > samples.HIGHEST_PEAK_DB:
            continue
        if all(judge.agrees(judge.hear(take), phrase.text) for judge in judges):
            return take
    raise RuntimeError(f'None of {MOST_TAKES} takes of "{phrase.text}" was good enough.')
