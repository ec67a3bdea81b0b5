"""Lead sheets as text. Bars are parted by `|`.

A bar of chords holds one or two. A bar of melody has a word for each eighth note: a pitch such as
`Bb4`, `-` to hold it, or `.` to rest. A rhythm is alike, with `x` and a softer `o` for pitches.
"""

import re
from typing import NamedTuple

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
VOICINGS = {
    "maj9": (4, 7, 11, 2),
    "6": (4, 7, 9, 2),
    "m9": (3, 7, 10, 2),
    "m7": (3, 7, 10, 0),
    "m6": (3, 7, 9, 2),
    "m7b5": (3, 6, 10, 0),
    "9": (4, 7, 10, 2),
    "13": (4, 9, 10, 2),
    "7b9": (4, 7, 10, 1),
    "9sus": (5, 7, 10, 2),
}
"""Semitones above the root, which is mostly left to the bass."""


class Chord(NamedTuple):
    """Like every time here, `start` and `length` are in eighth notes."""

    start: int
    length: int
    root: int
    kind: str

    @property
    def voicing(self) -> set[int]:
        return {(self.root + step) % 12 for step in VOICINGS[self.kind]}

    @property
    def third(self) -> int:
        return (self.root + VOICINGS[self.kind][0]) % 12

    @property
    def fifth(self) -> int:
        return (self.root + (6 if self.kind == "m7b5" else 7)) % 12

    @property
    def tones(self) -> set[int]:
        return {self.root, self.fifth, *self.voicing}


class Note(NamedTuple):
    start: int
    length: int
    word: str

    @property
    def pitch(self) -> int:
        step, octave = _split(self.word)
        return step + 12 * (int(octave) + 1)


def read_chords(text: str, eighths: int) -> list[Chord]:
    chords = []
    for bar, names in enumerate(map(str.split, text.split("|"))):
        length = eighths // len(names)
        for place, (root, kind) in enumerate(map(_split, names)):
            chords.append(Chord(bar * eighths + place * length, length, root % 12, kind))
    return chords


def read_melody(text: str, eighths: int) -> list[Note]:
    for bar in text.split("|"):
        if len(bar.split()) != eighths:
            raise ValueError(f"the bar '{bar.strip()}' should have {eighths} eighth notes")
    return _held(text.replace("|", " ").split())


def read_rhythm(text: str, eighths: int) -> list[Note]:
    """Repeated until it fills `eighths`."""
    return _held(list(text.replace("|", "") * eighths)[:eighths])


def _held(words: list[str]) -> list[Note]:
    notes: list[Note] = []
    for start, word in enumerate(words):
        if word == "-":
            notes[-1] = notes[-1]._replace(length=notes[-1].length + 1)
        elif word != ".":
            notes.append(Note(start, 1, word))
    return notes


def _split(word: str) -> tuple[int, str]:
    letter, accidental, rest = re.fullmatch("([A-G])([#b]?)(.+)", word).groups()
    return _LETTERS[letter] + _ACCIDENTALS[accidental], rest
