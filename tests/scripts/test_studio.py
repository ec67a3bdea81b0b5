"""The written music, and the meter that the recordings are measured with."""

from itertools import pairwise

import numpy as np
import pytest

from scripts.studio.arranging import bass_line, strokes, voice
from scripts.studio.notation import read_chords, read_melody
from scripts.studio.signals import clock, loudness, sine
from scripts.studio.tunes import FLOORS, LOOPS


def test_the_meter_reads_the_standards_reference_tone():
    tone = sine(997, clock(1))
    assert loudness(np.column_stack([tone, 0 * tone])) == pytest.approx(-3.01, abs=0.05)


def test_a_lead_sheet_is_read_in_eighth_notes():
    assert read_chords("F#m7b5 | Bb13 C6", 4) == [
        (0, 4, 6, "m7b5"),
        (4, 2, 10, "13"),
        (6, 2, 0, "6"),
    ]
    notes = read_melody("C4 - . Bb4 | - - F#5 .", 4)
    assert [(n.start, n.length, n.pitch) for n in notes] == [(0, 2, 60), (3, 3, 70), (6, 1, 78)]
    with pytest.raises(ValueError, match="'C4 - -' should have 4"):
        read_melody("C4 - -", 4)


def test_each_floor_has_its_own_tune_tempo_and_feel():
    for part in ("a", "tempo", "feel"):
        assert len({getattr(tune, part) for tune in FLOORS}) == 6


@pytest.mark.parametrize("name", LOOPS)
def test_every_held_note_of_a_melody_belongs_to_its_chord(name):
    tune = LOOPS[name]
    chord_at = [chord for chord in tune.chords for _ in range(chord.length)]
    held = [note for note in tune.melody if note.length > 1]
    assert held
    assert [note for note in held if note.pitch % 12 not in chord_at[note.start].tones] == []


@pytest.mark.parametrize("name", ["lounge", "shop", "floor-2", "floor-6-boss"])
def test_the_piano_voices_each_chord_and_the_bass_walks_from_its_root(name):
    tune, notes, walk = LOOPS[name], [53, 57, 60, 64], [38]
    chords, melody = tune.chords, tune.melody
    for (chord, following), hits in zip(
        pairwise(chords), strokes(tune.feel.bass, chords), strict=False
    ):
        notes = voice(chord, notes, melody)
        line = bass_line(chord, following, len(hits), walk[-1])
        assert {note % 12 for note in notes} == chord.voicing
        assert line[0] % 12 == chord.root
        assert {note % 12 for note in line} <= chord.tones
        walk += line
    assert max(abs(new - old) for old, new in pairwise(walk)) <= 9
