"""From a lead sheet to the notes that the piano and the bass play."""

from itertools import pairwise, product

from .notation import Chord, Note, read_rhythm

_PIANO = range(50, 70)
_BASS = range(31, 51)


def voice(chord: Chord, before: list[int], melody: list[Note]) -> list[int]:
    """The voicing that moves least from the one `before`, and keeps out of the melody's way."""
    tune = [n.pitch for n in melody if n.length > 1 and 0 <= n.start - chord.start < chord.length]

    def cost(notes: list[int]) -> int:
        gaps = [high - low for low, high in pairwise(notes)]
        clashes = sum(abs(high - low) in (1, 13) for high in tune + notes for low in notes)
        muddy = gaps[0] < 3 and notes[0] < 55
        covers = notes[-1] >= min(tune, default=127)
        movement = sum(abs(new - old) for new, old in zip(notes, before, strict=True))
        return movement + 10 * (clashes + muddy + covers)

    places = ([note for note in _PIANO if note % 12 == step] for step in sorted(chord.voicing))
    return min(map(sorted, product(*places)), key=cost)


def strokes(rhythm: str, chords: list[Chord]) -> list[list[Note]]:
    """For each chord, the strokes that fall on it, cut short where it ends."""
    ends = [chord.start + chord.length for chord in chords]
    every = read_rhythm(rhythm, ends[-1])
    return [
        [
            stroke._replace(length=min(stroke.length, end - stroke.start))
            for stroke in every
            if chord.start <= stroke.start < end
        ]
        or [Note(chord.start, 2, "o")]
        for chord, end in zip(chords, ends, strict=True)
    ]


def bass_line(chord: Chord, following: Chord, count: int, before: int) -> list[int]:
    """From the root to the `following` root by small steps, with the triad on the strong beats."""
    triad = {chord.root, chord.third, chord.fifth}
    steps = [triad if place % 2 == 0 or count < 4 else chord.tones for place in range(1, count)]
    places = (
        [note for note in _BASS if note % 12 in allowed]
        for allowed in ({chord.root}, *steps, {following.root})
    )

    def cost(line: tuple[int, ...]) -> float:
        leaps = sum((new - old) ** 2 or 40 for old, new in pairwise(line))
        repeats = count - len(set(line[:-1]))
        return leaps + 3 * (line[0] - before) ** 2 + 20 * repeats + 2 * abs(line[-1] - 40)

    return list(min(product(*places), key=cost)[:-1])
