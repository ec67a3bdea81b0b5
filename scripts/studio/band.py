"""Plays a tune onto a loop of tape. What rings past the end lands on the start."""

import numpy as np

from . import instruments
from .arranging import bass_line, strokes, voice
from .notation import Note, read_rhythm
from .signals import RATE, Samples, band_pass, loudness, room, sine
from .tunes import Tune

LOUDNESS = -21
"""Of every loop, in LUFS."""
_LEAD_IN = 0.06
"""Seconds before the first beat. Vorbis blurs a file's ends, so no attack may fall there."""
_FORCE = {"x": 0.75, "o": 0.55}


class Band:
    def __init__(self, tune: Tune) -> None:
        self._tune, self._feel = tune, tune.feel
        self._chords = tune.chords
        self._eighths = self._chords[-1].start + self._chords[-1].length
        self._beat = 60 / tune.tempo
        # A round length keeps the Fourier transforms quick.
        self._size = round(self._eighths / 2 * self._beat * 100) * RATE // 100
        self._random = np.random.default_rng(tune.tempo)

    def tracks(self) -> dict[str, Samples]:
        """Each in stereo, at its level in the mix."""
        lead, kit = self._melody(), self._kit()
        chords, line = 0.3 * self._comping(), self._bass()
        seconds = self._size / RATE
        tremolo = 0.25 * sine(round(4.4 * seconds) / seconds, np.arange(self._size) / RATE)
        wet = 0.7 * lead + chords + 0.5 * kit
        return {
            "melody": _pan(0.62 * lead, 0.12),
            "piano": _pan(chords * (1 + tremolo / 2), tremolo - 0.12),
            "bass": _pan(line, 0),
            "drums": _pan(kit, 0.1),
            "room": 0.085 * np.column_stack([room(self._random, wet) for _ in "LR"]),
        }

    def play(self) -> Samples:
        whole = np.column_stack(
            [band_pass(side, 35, 9000) for side in sum(self.tracks().values()).T]
        )
        return whole * 10 ** ((LOUDNESS - loudness(whole)) / 20)

    def _melody(self) -> Samples:
        tape, tune = np.zeros(self._size), self._tune
        for note in tune.melody:
            lead, second = instruments.vibes, instruments.piano
            if tune.form[note.start * len(tune.form) // self._eighths].islower():
                lead, second = second, lead
            force = 0.62 + 0.04 * min(note.length, 3) + self._random.uniform(-0.05, 0.05)
            self._record(tape, note, lead(note.pitch, self._seconds(note), force))
            if tune.doubled:
                self._record(tape, note, 0.6 * second(note.pitch - 12, self._seconds(note), force))
        return tape

    def _comping(self) -> Samples:
        tape, notes, melody = np.zeros(self._size), [53, 57, 60, 64], self._tune.melody
        for chord, hits in zip(self._chords, strokes(self._feel.piano, self._chords), strict=True):
            notes = voice(chord, notes, melody)
            for hit in hits:
                for finger, note in enumerate(notes):
                    sound = instruments.piano(note, 0.9 * self._seconds(hit), self._force(hit))
                    self._record(tape, hit, sound, late=0.005 * finger)
        return tape

    def _bass(self) -> Samples:
        tape, line, chords = np.zeros(self._size), [38], self._chords
        for place, hits in enumerate(strokes(self._feel.bass, chords)):
            line = bass_line(chords[place], chords[(place + 1) % len(chords)], len(hits), line[-1])
            for hit, note in zip(hits, line, strict=True):
                force = self._force(hit) ** 0.5 * 0.8
                self._record(tape, hit, instruments.bass(note, 0.95 * self._seconds(hit), force))
        return tape

    def _kit(self) -> Samples:
        tape, feel, random = np.zeros(self._size), self._feel, self._random
        for rhythm, gain, strike in (
            (feel.sweep, 0.018, lambda hit: instruments.sweep(random, 1.3 * self._seconds(hit))),
            (feel.brush, 0.11, lambda _: instruments.brush(random)),
            (feel.hat, 0.06, lambda _: instruments.cymbal(random, 0.07)),
            (feel.ride, 0.04, lambda _: instruments.cymbal(random, 0.7)),
            (feel.rim, 0.13, lambda _: instruments.rim(random)),
            (feel.kick, 0.3, lambda _: instruments.drum(55, 0.22)),
        ):
            for hit in read_rhythm(rhythm, self._eighths):
                self._record(tape, hit, 2.4 * gain * self._force(hit) ** 2 * strike(hit))
        return tape

    def _record(self, tape: Samples, note: Note, sound: Samples, late: float = 0) -> None:
        start = _LEAD_IN + self._time(note.start) + late + self._random.uniform(-0.004, 0.004)
        tape[(round(start * RATE) + np.arange(len(sound))) % len(tape)] += sound

    def _time(self, eighth: int) -> float:
        return (eighth // 2 + eighth % 2 * self._feel.swing) * self._beat

    def _seconds(self, note: Note) -> float:
        return self._time(note.start + note.length) - self._time(note.start)

    def _force(self, hit: Note) -> float:
        return _FORCE[hit.word] * self._random.uniform(0.92, 1.08)


def _pan(samples: Samples, right: float | Samples) -> Samples:
    return np.column_stack([samples * (1 - right), samples * (1 + right)])
