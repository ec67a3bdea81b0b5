"""Synthesise the game's sounds into assets/sounds. The same sounds come out every time."""

from collections.abc import Callable, Sequence

import numpy as np
import soundfile
from _environment import ROOT
from numpy.random import Generator, default_rng
from studio.instruments import bass, bell, brush, cymbal, drum, piano, rim, ring, vibes
from studio.signals import RATE, Samples, clock, gate, hertz, mix, noise

TAKES = 3
SCALE = 60, 62, 64, 67, 69, 72, 74, 76, 79, 81, 84, 86
"""Pentatonic, so that steps which ring on into each other agree."""
Recipes = dict[str, tuple[float, Samples]]
"""Each sound's peak level and samples."""


def tone(note: float, seconds: float, bend: float = 0, edge: float = 0.25) -> Samples:
    """A struck note. `bend` is how far the pitch slides, as a share of itself."""
    time = clock(seconds)
    modes = [(n + 1, edge**n, seconds / 5.5) for n in range(4)]
    return ring(hertz(note), time * (1 + bend * time / seconds / 2), modes) * gate(
        time, 0.004, 0.01
    )


def rustle(random: Generator, seconds: float, pitch: float, swell: float) -> Samples:
    """Noise around a pitch, which peaks `swell` of the way through."""
    time = clock(seconds)
    level = np.interp(time / seconds, (0, swell, 1), (0, 1, 0))
    return noise(random, time, pitch / 2, pitch * 2) * level**2


def snap(random: Generator) -> Samples:
    return 1.3 * rustle(random, 0.03, 2400, 0.1)


def clay(random: Generator) -> Samples:
    """Clay hardly rings: a crack, a few milliseconds of tone, and the knock of the stack."""
    time = clock(0.04)
    crack = noise(random, time, 1800, 8000) * np.exp(-time / 0.002)
    modes = (1, 1, 0.004), (1.47, 0.8, 0.003), (2.09, 0.6, 0.0025), (2.8, 0.4, 0.002)
    knock = noise(random, time, 350, 1100) * np.exp(-time / 0.006)
    disc = ring(random.uniform(2300, 2900), time, modes)
    return (0.8 * crack + disc + 0.3 * knock) * gate(time, 0.0002, 0.01)


def coin(random: Generator) -> Samples:
    time = clock(0.3)
    modes = (1, 1, 0.07), (1.012, 0.6, 0.06), (1.73, 0.6, 0.05), (2.33, 0.4, 0.03)
    metal = ring(random.uniform(3000, 3400), time, modes) * gate(time, 0.0005, 0.05)
    return mix((0, 1, metal), (0, 0.4, clay(random)))


def syllable(step: int) -> Samples:
    """A buzz through the two resonances of a vowel, which changes from step to step."""
    time, pitch = clock(0.1), hertz(43 + 2.5 * step)
    vowel = ((730, 1090), (530, 1840), (570, 840))[step % 3]
    modes = [
        (n, sum(np.exp(-(((n * pitch - peak) / 190) ** 2)) for peak in vowel) + 0.6 / n**2, 1)
        for n in range(1, 24)
    ]
    return ring(pitch, time * (1 - 0.6 * time), modes) * gate(time, 0.015, 0.04)


def run(
    play: Callable[[float, float], Samples], notes: Sequence[float], gap: float, seconds: float
) -> Samples:
    return mix(*((place * gap, 1, play(note, seconds)) for place, note in enumerate(notes)))


def everyday(random: Generator, take: int) -> Recipes:
    """Heard so often that each has several takes."""
    up = take - 1
    riffle = [
        (0.2 + 0.46 * (n / 20) ** 0.8, random.uniform(0.4, 1), snap(random)) for n in range(20)
    ]
    settling = [
        (at * random.uniform(0.85, 1.15), gain, clay(random))
        for at, gain in ((0, 1), (0.045, 0.7), (0.078, 0.35), (0.1, 0.15))
    ]
    passing = (0, 0.8, rustle(random, 0.13, 900, 0.7)), (0.09, 0.8, rustle(random, 0.13, 2200, 0.4))
    jingle = [(0.06 * n, 0.8**n, coin(random)) for n in range(4)]
    stream = [(0.027 * n, 0.3 + n / 40, clay(random)) for n in range(20)]
    buzz = tone(57 + up, 0.17, edge=0.9) + tone(63 + up, 0.17, edge=0.9)
    return {
        # The snap lands as the card turns over, at the end of its flight.
        "slide": (0.3, mix((0, 1, rustle(random, 0.17, 1100, 0.3)), (0.21, 0.7, snap(random)))),
        "flip": (0.35, mix((0, 0.6, rustle(random, 0.1, 1300, 0.7)), (0.11, 1, snap(random)))),
        "shuffle": (0.35, mix((0, 0.7, rustle(random, 0.18, 900, 0.4)), *riffle)),
        "chip": (0.5, mix(*settling)),
        "win": (0.35, run(tone, [72 + up, 76 + up, 79 + up], 0.07, 0.35)),
        "natural": (0.42, run(tone, [n + up for n in (72, 76, 79, 84, 88, 91)], 0.06, 0.5)),
        "loss": (0.28, run(tone, [59 + up, 55 + up], 0.13, 0.32)),
        "tick": (0.14, tone(86 + up, 0.035)),
        "hiccup": (0.35, tone(64 + 2 * up, 0.16, bend=1.8, edge=0.6)),
        # A lost hand sighs downward; a mistake buzzes twice on one tritone.
        "mistake": (0.4, mix((0, 1, buzz), (0.12, 1, buzz))),
        "swap": (0.35, mix(*passing, (0.2, 0.7, snap(random)), (0.2, 2, tone(67 + up, 0.1, 0.5)))),
        "purchase": (
            0.4,
            mix((0, 0.5, rim(random)), jingle[1], (0.09, 2, run(bell, [84, 91], 0.08, 0.6))),
        ),
        "sell": (0.32, mix(*jingle, (0, 2, run(vibes, [79 + up, 72 + up], 0.09, 0.05)))),
        "coin": (0.25, mix(*jingle[:2])),
        "charm": (0.3, mix((0, 1, tone(67 + up, 0.14, 1, 0.4)), (0.05, 0.25, bell(91 + up, 0.2)))),
        "pour": (0.35, mix(*stream, (0, 1, run(tone, [n + 12 for n in SCALE], 0.044, 0.12)))),
    }


def occasions(random: Generator) -> Recipes:
    """Each has one take, so that it is known at once."""
    roll = [(n / 26, (0.3 + n / 36) * random.uniform(0.8, 1), brush(random)) for n in range(24)]
    big_score = mix(
        (0, 1.5, drum(60, 0.5)),
        (0, 0.25, cymbal(random, 1.3)),
        (0, 0.7, run(piano, [48, 55, 64, 69, 74], 0.008, 1)),
        (0.05, 0.6, run(bell, [79, 84, 88, 91, 96], 0.055, 0.9)),
    )
    cleared = mix(
        (0, 1.3, run(vibes, [67, 72, 76, 79], 0.1, 0.1)),
        (0.45, 1.3, vibes(84, 0.8)),
        (0.45, 0.6, run(piano, [60, 64, 69, 74], 0.01, 0.8)),
        (0.45, 1.5, bass(36, 0.8)),
        (0.45, 0.1, cymbal(random, 1)),
    )
    nerve_lost = mix(
        (0, 1, run(piano, [67, 66, 65], 0.22, 0.14)),
        (0.66, 0.6, run(piano, [48, 55, 63], 0.015, 0.7)),
        (0.66, 0.8, drum(52, 0.6)),
    )
    stab = run(lambda note, seconds: piano(note, seconds, 1), [36, 48, 55, 63, 71], 0.004, 1.1)
    boss = mix(
        *((at, 2, drum(65, 0.5)) for at in (0, 0.16, 0.4)),
        (0, 2, run(bass, [43, 42], 0.16, 0.14)),
        (0.4, 0.7, stab),
        (0.4, 0.2, cymbal(random, 1.2)),
    )
    jackpot = mix(
        (0, 1, big_score),
        *(
            (0.5 + 0.36 * n, 0.5, run(bell, [84 + up, 88 + up, 91 + up], 0.08, 0.5))
            for n, up in enumerate((0, 5, 7))
        ),
        *((0.3 + 0.06 * n, 0.25, coin(random)) for n in range(26)),
        (1.6, 1, big_score),
    )
    return {
        "big_score": (0.55, big_score),
        "jackpot": (0.6, jackpot),
        "cleared": (0.5, cleared),
        "nerve_lost": (0.42, nerve_lost),
        "boss": (0.55, boss),
        "lift": (0.3, run(bell, [88, 84], 0.35, 1.2)),
        "drum_roll": (0.3, mix(*roll)),
    }


def save(name: str, peak: float, samples: Samples) -> None:
    """At half the rate, which keeps all below 11 kHz."""
    samples = np.pad(samples, RATE // 500)  # or the first attack would ring round onto the end
    size = len(samples) // 2
    halved = np.fft.irfft(np.fft.rfft(samples, 2 * size)[: size // 2 + 1], size)
    path = ROOT / "assets" / "sounds" / f"{name}.wav"
    soundfile.write(path, halved * peak / np.abs(halved).max(), RATE // 2)


if __name__ == "__main__":
    for take in range(TAKES):
        for name, recipe in everyday(default_rng(take), take).items():
            save(f"{name}-{take + 1}", *recipe)
    for name, recipe in occasions(default_rng(0)).items():
        save(f"{name}-1", *recipe)
    for step, note in enumerate(SCALE, 1):
        save(f"syllable-{step:02}", 0.2, syllable(step))
        save(
            f"count-{step:02}",
            0.3,
            mix((0, 1, vibes(note, 0.03, 1)), (0, 0.6, tone(note + 12, 0.1))),
        )
