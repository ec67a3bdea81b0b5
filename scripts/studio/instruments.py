"""Each function plays one note or stroke. `force` runs from 0 to 1, and brightens as it rises."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator

from .signals import RATE, Samples, clock, gate, hertz, noise, sine

Mode = tuple[float, float, float]
"""One way in which a thing rings: its pitch as a ratio, its weight, and how long it lasts."""


def ring(pitch: float, time: Samples, modes: Iterable[Mode]) -> Samples:
    return sum(
        weight * sine(pitch * ratio, time) * np.exp(-time / life)
        for ratio, weight, life in modes
        if pitch * ratio < RATE / 2
    )


def piano(note: float, seconds: float, force: float = 0.7) -> Samples:
    """Two FM pairs: a body that mellows as it rings, and the brief ping of the tine."""
    time, pitch = clock(seconds + 0.12), hertz(note)
    phase = 2 * np.pi * pitch * time
    bark = (0.7 + 1.7 * force * np.exp(-time / 0.35)) * min(1, (330 / pitch) ** 0.35)
    body = np.sin(phase + bark * np.sin(phase)) * np.exp(-time / (1.5 * (262 / pitch) ** 0.5))
    ping = np.sin((14 if pitch < 500 else 7) * phase) * np.exp(-time / 0.035)
    tine = np.sin(1.001 * phase + force * ping) * np.exp(-time / 0.4)
    return force * (body + 0.3 * tine) * gate(time, 0.003, 0.12)


def vibes(note: float, seconds: float, force: float = 0.7) -> Samples:
    """A bar tuned to 1:4:10, with a little of its resonator's octave."""
    time = clock(seconds + 0.2)
    modes = (1, 1, 1.1), (2, 0.12, 0.5), (4, 0.4 * force, 0.28), (10, 0.1 * force, 0.05)
    motor = 1 - 0.22 * sine(2.6, time) ** 2
    return force * ring(hertz(note), time, modes) * motor * gate(time, 0.002, 0.2)


def bass(note: float, seconds: float, force: float = 0.7) -> Samples:
    """A string plucked a fifth of the way along. It starts a little sharp, and soon dulls."""
    time = clock(seconds + 0.05)
    stretched = time + 0.0003 * (1 - np.exp(-time / 0.04))
    modes = [(n, np.sin(n * np.pi / 5.3) / n**1.35, 0.9 / n**0.85) for n in range(1, 15)]
    finger = ring(105, time, [(1, 0.15, 0.025), (1.9, 0.1, 0.015)])
    return force * (ring(hertz(note), stretched, modes) + finger) * gate(time, 0.005, 0.06)


def bell(note: float, seconds: float) -> Samples:
    """A chime bar, whose overtones are out of tune with it."""
    time = clock(seconds)
    modes = (1, 1, seconds / 4), (1.003, 0.3, seconds / 4), (2.76, 0.3, seconds / 9)
    return ring(hertz(note), time, [*modes, (5.4, 0.12, seconds / 25)]) * gate(time, 0.001, 0.05)


def brush(random: Generator) -> Samples:
    """Slapped on the snare."""
    time = clock(0.22)
    wires = noise(random, time, 1200, 5500) * np.exp(-time / 0.045)
    return (wires + ring(190, time, [(1, 0.9, 0.03), (1.6, 0.4, 0.02)])) * gate(time, 0.004, 0.05)


def sweep(random: Generator, seconds: float) -> Samples:
    """A brush stirred round the snare."""
    time = clock(seconds)
    return noise(random, time, 1500, 4500) * gate(time, 0.4 * seconds, 0.6 * seconds)


def cymbal(random: Generator, seconds: float) -> Samples:
    """A closed hi-hat if it is short, a ride or a crash if it is long."""
    time, metal = clock(seconds), np.random.default_rng(17)  # always the same cymbal
    modes = [(metal.uniform(1, 3), random.uniform(0.1, 0.25), seconds / 4) for _ in range(30)]
    wash = noise(random, time, 5000, 9000) * np.exp(-5 * time / seconds)
    return (ring(3000, time, modes) + 0.7 * wash) * gate(time, 0.001, seconds / 3)


def rim(random: Generator) -> Samples:
    time = clock(0.08)
    wood = ring(470, time, [(1, 1, 0.014), (2.4, 0.8, 0.01), (3.9, 0.5, 0.006)])
    stick = noise(random, time, 1500, 5000) * np.exp(-time / 0.003)
    return (2 * wood + stick) * gate(time, 0.0005, 0.02)


def drum(pitch: float, seconds: float) -> Samples:
    """A bass drum or a tom, whose skin slackens after the blow."""
    time = clock(seconds)
    slackening = time + 0.015 * (1 - np.exp(-time / 0.02))
    modes = (1, 1, seconds / 4), (1.59, 0.4, seconds / 7), (2.3, 0.25, seconds / 10)
    return ring(pitch, slackening, modes) * gate(time, 0.002, seconds / 4)
