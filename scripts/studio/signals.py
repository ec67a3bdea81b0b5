"""Samples: making, filtering, mixing and measuring them."""

import numpy as np
from numpy.random import Generator

RATE = 44100
Samples = np.ndarray

# The two filters of ITU-R BS.1770's K-weighting, as it gives them for 48 kHz.
_K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)


def clock(seconds: float) -> Samples:
    """The time of each sample."""
    return np.arange(round(seconds * RATE)) / RATE


def hertz(note: float) -> float:
    """Notes are numbered as in MIDI: middle C is 60."""
    return 440 * 2 ** ((note - 69) / 12)


def sine(pitch: float, time: Samples) -> Samples:
    return np.sin(2 * np.pi * pitch * time)


def gate(time: Samples, attack: float, release: float) -> Samples:
    """Rises from silence and returns to it, so that nothing clicks."""
    ramp = np.minimum(time / attack, (time[-1] - time) / release)
    return np.sin(np.pi / 2 * np.minimum(ramp, 1)) ** 2


def band_pass(samples: Samples, low: float, high: float) -> Samples:
    """12 dB an octave on each side. It treats the samples as a loop."""
    pitch = np.fft.rfftfreq(len(samples), 1 / RATE)
    gain = pitch**2 / np.hypot(pitch**2, low**2) / np.hypot(1, (pitch / high) ** 2)
    return np.fft.irfft(np.fft.rfft(samples) * gain, len(samples))


def noise(random: Generator, time: Samples, low: float, high: float) -> Samples:
    hiss = band_pass(random.standard_normal(len(time)), low, high)
    return hiss / hiss.std()


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is when it starts, how loud it is, and its samples."""
    whole = np.zeros(max(round(start * RATE) + len(samples) for start, _, samples in parts))
    for start, gain, samples in parts:
        whole[round(start * RATE) :][: len(samples)] += gain * samples
    return whole


def room(random: Generator, loop: Samples) -> Samples:
    """The echo of a small, soft room. The end's echo falls on the beginning."""
    time = clock(1.2)
    dark = noise(random, time, 250, 1800) * np.exp(-time / 0.17)
    bright = noise(random, time, 1800, 5000) * np.exp(-time / 0.08)
    echo = (dark + 0.6 * bright) * (time > 0.014)
    response = np.fft.rfft(echo / np.linalg.norm(echo), len(loop))
    return np.fft.irfft(np.fft.rfft(loop) * response, len(loop))


def powers(stereo: Samples) -> Samples:
    """The K-weighted power of each tenth of a second, both channels together."""
    size = RATE // 10
    blocks = np.pad(stereo, ((0, -len(stereo) % size), (0, 0))).T.reshape(2, -1, size)
    turn = np.exp(2j * np.pi * np.fft.rfftfreq(size, 1 / RATE) / 48000)
    weight = np.prod([np.polyval(b, turn) / np.polyval(a, turn) for b, a in _K_WEIGHTING], axis=0)
    return 2 * (np.abs(np.fft.rfft(blocks)) ** 2 @ np.abs(weight) ** 2).sum(axis=0) / size**2


def lufs(power: float) -> float:
    return -0.691 + 10 * np.log10(power)


def loudness(stereo: Samples) -> float:
    """In LUFS, ungated: a loop has no silences to leave out."""
    return lufs(powers(stereo).mean())
