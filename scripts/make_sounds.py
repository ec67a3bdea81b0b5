"""Synthesise the game's sounds into assets/sounds. The same files come out every time."""

import math
import wave
from array import array
from random import Random

from _environment import ROOT

RATE = 22050
TAKES = 3
Samples = list[float]


def tone(
    pitch: float, seconds: float, partials=((1, 1), (2, 0.25), (3, 0.08)), bend: float = 0
) -> Samples:
    """A struck note. `bend` is how far the pitch slides, as a share of itself."""
    samples = []
    for n in range(int(seconds * RATE)):
        time = n / RATE
        phase = math.tau * pitch * time * (1 + bend * time / seconds / 2)
        level = min(1, time / 0.004) * math.exp(-5.5 * time / seconds)
        samples.append(level * sum(weight * math.sin(phase * ratio) for ratio, weight in partials))
    return samples


def rustle(random: Random, seconds: float, brightness: float, swell: float) -> Samples:
    """Band-passed noise, which peaks `swell` of the way through."""
    samples, low, lower = [], 0.0, 0.0
    count = int(seconds * RATE)
    for n in range(count):
        low += brightness * (random.uniform(-1, 1) - low)
        lower += brightness / 4 * (low - lower)
        along = n / count
        level = along / swell if along < swell else (1 - along) / (1 - swell)
        samples.append((low - lower) * level**2)
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is when it starts, how loud it is, and its samples."""
    whole = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for n, sample in enumerate(samples, int(start * RATE)):
            whole[n] += gain * sample
    return whole


def melody(root: float, steps: list[int], gap: float, ring: float) -> Samples:
    return mix(*((n * gap, 1, tone(root * 2 ** (step / 12), ring)) for n, step in enumerate(steps)))


def recipes(random: Random, take: int) -> dict[str, tuple[float, Samples]]:
    """Each sound's peak level and samples."""
    shift = 2 ** ((take - 1) / 12)

    def snap() -> Samples:
        return rustle(random, 0.03, 0.6 * shift, 0.1)

    def clay() -> Samples:
        return tone(random.uniform(2100, 2700), 0.05, ((1, 1), (1.58, 0.5), (2.3, 0.2)))

    riffle = [(0.2 + 0.46 * (n / 20) ** 0.8, random.uniform(0.4, 1), snap()) for n in range(20)]
    return {
        # The snap lands as the card turns over, at the end of its flight.
        "slide": (0.3, mix((0, 1, rustle(random, 0.17, 0.35 * shift, 0.3)), (0.21, 0.7, snap()))),
        "flip": (0.35, mix((0, 0.6, rustle(random, 0.1, 0.4, 0.7)), (0.11, 1, snap()))),
        "shuffle": (0.35, mix((0, 0.7, rustle(random, 0.18, 0.3, 0.4)), *riffle)),
        "chip": (
            0.28,
            mix((0, 1, clay()), (random.uniform(0.04, 0.06), 0.6, clay()), (0.1, 0.25, clay())),
        ),
        "win": (0.35, melody(523 * shift, [0, 4, 7], 0.07, 0.35)),
        "natural": (0.42, melody(523 * shift, [0, 4, 7, 12, 16, 19], 0.06, 0.5)),
        "loss": (0.28, melody(247 * shift, [0, -4], 0.13, 0.32)),
        "mistake": (0.28, melody(185 * shift, [0, 0], 0.11, 0.1)),
        "swap": (0.3, mix((0, 1, rustle(random, 0.12, 0.3, 0.6)), (0.12, 1, snap()))),
        "purchase": (0.35, melody(784 * shift, [0, 5, 12], 0.06, 0.3)),
        "sell": (0.3, melody(784 * shift, [12, 7, 0], 0.06, 0.2)),
        "coin": (0.25, melody(2093 * shift, [0, 0], 0.05, 0.2)),
        "charm": (0.3, tone(440 * shift, 0.15, bend=1)),
        "pour": (0.3, melody(523 * shift, list(range(0, 24, 2)), 0.045, 0.1)),
        "big_score": (0.45, melody(262 * shift, [0, 7, 12, 16, 19, 24], 0.05, 0.9)),
        "cleared": (0.42, melody(392 * shift, [0, 5, 9, 12, 17], 0.11, 0.6)),
        "life_lost": (0.35, melody(262 * shift, [0, -2, -4, -5], 0.2, 0.5)),
        "boss": (0.4, melody(110 * shift, [0, 7, 12, 15], 0.01, 1.2)),
        "lift": (0.3, melody(988 * shift, [0, -4], 0.35, 1)),
        "drum_roll": (0.3, mix(*((n / 24, 0.3 + n / 24, snap()) for n in range(24)))),
        "tick": (0.14, tone(1150 * shift, 0.035)),
        "hiccup": (0.35, tone(330 * shift**2, 0.16, ((1, 1), (2, 0.6), (3, 0.4)), bend=1.8)),
    }


def save(name: str, peak: float, samples: Samples) -> None:
    gain = 32767 * peak / max(map(abs, samples))
    fade = 0.005 * RATE  # ending on zero avoids a click
    faded = (sample * min(1, (len(samples) - 1 - n) / fade) for n, sample in enumerate(samples))
    with wave.open(str(ROOT / "assets" / "sounds" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", (round(sample * gain) for sample in faded)).tobytes())


if __name__ == "__main__":
    (ROOT / "assets" / "sounds").mkdir(exist_ok=True)
    for take in range(TAKES):
        for name, (peak, samples) in recipes(Random(take), take).items():
            save(f"{name}-{take + 1}", peak, samples)
    for step, semitones in enumerate([0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26], 1):
        save(f"count-{step:02}", 0.3, tone(392 * 2 ** (semitones / 12), 0.25))
