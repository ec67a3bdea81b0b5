"""The tunes, and how the band plays each. notation.py says how to read them."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from .notation import Chord, Note, read_chords, read_melody


@dataclass(frozen=True)
class Feel:
    """A rhythm for each player."""

    piano: str
    bass: str
    swing: float = 0.64
    """The share of a beat that its first eighth note takes."""
    eighths: int = 8
    sweep: str = "o-x-"
    brush: str = ""
    hat: str = "..x."
    ride: str = ""
    rim: str = ""
    kick: str = ""


class Strain(NamedTuple):
    chords: str
    melody: str


@dataclass(frozen=True)
class Tune:
    tempo: int
    feel: Feel
    a: Strain
    b: Strain
    form: str = "AaB"
    """The order of the strains. Vibes lead a capital, and the piano a small letter."""
    doubled: bool = False
    """Whether the other of the two plays the melody as well, an octave down."""

    @property
    def strains(self) -> list[Strain]:
        return [self.a if letter in "Aa" else self.b for letter in self.form]

    @property
    def chords(self) -> list[Chord]:
        return read_chords("|".join(strain.chords for strain in self.strains), self.feel.eighths)

    @property
    def melody(self) -> list[Note]:
        return read_melody("|".join(strain.melody for strain in self.strains), self.feel.eighths)


WALK = "x-o-x-o-"
SWING = Feel("x--o--..|..o--.o.|x---..o-|.o-..o--", WALK, brush="..xo..x.|..xo..xo")
STROLL = Feel("..x-..o-|..x-.o--", "x---x---|x---x-o-", brush="..x...xo")
BALLAD = Feel("x-------|x----o--", "x---x---|x----ox-", swing=0.62, brush="......o.")
TIPTOE = Feel("...x-...|x.....o.", "x.o.x.o.", swing=0.67, hat="o.xoo.xo", rim="......x.")
BOOGALOO = Feel(
    "x-.o-.o.|..x-.o-.",
    "x--o..xo|x-.o-.x-",
    swing=0.52,
    sweep="",
    brush="..x...x.|..x..ox.",
    hat="xo",
    kick="x..o....",
)
BOSSA = Feel(
    "x-.o-.x-|..x-.o-.", "x--ox--o", swing=0.5, hat="xo", rim="x..x..x.|..x..x..", kick="x..o"
)
WALTZ = Feel(
    "..x-o.|.x--o-", "x-----|x---o-", eighths=6, sweep="x--o--", brush="..xoo.", hat="..x..."
)
BIG_BAND = Feel(
    "x-.o-...|.o-..x--|x-.o-...|..o..x-.", WALK, swing=0.62, ride="o.xo", brush=".....o.."
)

LOUNGE = Tune(  # F major
    104,
    SWING,
    Strain(
        "Fmaj9 | D7b9 | Gm9 | C13 | Am7 | D7b9 | Gm9 C13 | F6",
        """. . A4 C5 E5 - D5 C5 | A4 - - - . . F#4 A4 | Bb4 - D5 F5 A5 - G5 F5 | E5 - - - D5 - . . |
        . . C5 E5 G5 - E5 C5 | A4 - - C5 - - A4 F#4 | G4 Bb4 D5 - E5 - G5 - | F5 - - - - - . .""",
    ),
    Strain(
        "Cm9 | F13 | Bbmaj9 | Eb9 | Am7 | D7b9 | G13 | Gm9 C13",
        """. G5 - Eb5 D5 - C5 - | D5 - - - . . A4 C5 | D5 - F5 - A5 - F5 D5 | Db5 - - - Bb4 - . . |
        . E5 - C5 A4 - C5 E5 | F#5 - - - D5 - . . | E5 - D5 B4 - - G4 A4 | Bb4 - D5 - C5 - . .""",
    ),
    form="aABa",
)
SHOP = Tune(  # G major
    144,
    WALTZ,
    Strain(
        "Gmaj9 | Cmaj9 | Bm7 | Em9 | Am9 | D13 | G6 | D9sus",
        """B4 - D5 - F#5 - | E5 - - - . . | A4 - D5 - F#5 - | G5 - - F#5 E5 - |
        C5 - E5 - G5 - | F#5 - - E5 D5 - | B4 - - - - - | . . A4 - C5 -""",
    ),
    Strain(
        "Cmaj9 | F9 | Bm7 | E7b9 | A9 | A9 | Am9 | D13",
        """E5 - - G5 E5 - | Eb5 - - - C5 - | D5 - - F#5 D5 - | B4 - - - G#4 - |
        A4 - C#5 - E5 - | G5 - - - . . | G5 - E5 - C5 - | A4 - - - . .""",
    ),
    form="ABab",
)
LOBBY = Tune(  # C major
    112,
    STROLL,
    Strain(
        "C6 | Am9 | Dm9 | G13 | Em7 | A7b9 | Dm9 G13 | C6",
        """G4 - E5 - - D5 C5 D5 | E5 - - - . . . . | A4 - F5 - - E5 D5 E5 | D5 - - - . . . . |
        B4 - G5 - - E5 D5 B4 | C#5 - E5 - G5 - E5 - | F5 - A4 - B4 - D5 - | C5 - - - - - . .""",
    ),
    Strain(
        "Fmaj9 | Fm6 | Em7 | Am9 | D9 | D9 | Dm9 | G13",
        """. A5 - G5 E5 - C5 - | D5 - - - Ab4 - . . | . G5 - E5 D5 - B4 - | C5 - - - . . A4 C5 |
        E5 - - D5 F#5 - A5 - | E5 - - - . . . . | F5 - E5 D5 - C5 A4 C5 | B4 - - - D5 - . .""",
    ),
)
NEON_FLOOR = Tune(  # E minor
    118,
    BOOGALOO,
    Strain(
        "Em9 | A13 | Em9 | A13 | Cmaj9 | Bm7 | Am9 B7b9 | Em9",
        """B4 . D5 E5 - . G5 E5 | F#5 - . E5 - . . . | B4 . D5 E5 - . G5 A5 | F#5 - . C#5 - . . . |
        G5 - . E5 - D5 B4 - | D5 - . F#5 - . A4 B4 | C5 - E5 - D#5 - F#5 - | E5 - - - . . . .""",
    ),
    Strain(
        "Am9 | D9 | Gmaj9 | Cmaj9 | F#m7b5 | B7b9 | Em9 | B9sus",
        """. E5 . G5 - E5 C5 B4 | A4 - - - . . . . | . D5 . F#5 - D5 B4 A4 | G4 - - - . . . . |
        . A4 C5 E5 - - C5 A4 | D#5 - - F#5 - - A5 - | G5 - F#5 E5 - . B4 D5 | E5 - - - . . . .""",
    ),
    form="aAb",
)
VELVET_LOUNGE = Tune(  # D flat major
    76,
    BALLAD,
    Strain(
        "Dbmaj9 | Bbm9 | Ebm9 | Ab13 | Fm7 | Bb7b9 | Ebm9 Ab13 | Db6",
        """F5 - - - - Eb5 Db5 C5 | Db5 - - - F4 - Ab4 - | Bb4 - - Db5 F5 - Gb5 - |
        F5 - - - - - . . | Eb5 - - - - C5 Ab4 C5 | D5 - - - F5 - Ab5 - |
        Gb5 - - F5 Eb5 - C5 - | Db5 - - - - - . .""",
    ),
    Strain(
        "Gbmaj9 | Gbm6 | Fm7 | Bbm9 | Eb9 | Eb9 | Ebm9 | Ab13",
        """. . Bb4 Db5 Ab5 - - - | Gb5 - - Eb5 Db5 - A4 - | Ab4 - - C5 Eb5 - - - |
        Db5 - - - - - . . | . . G4 Bb4 F5 - - - | G5 - - F5 Eb5 - Db5 - |
        Bb4 - - - Db5 - Gb5 - | F5 - - - Eb5 - . .""",
    ),
    form="aB",
)
VAULT = Tune(  # D minor
    96,
    TIPTOE,
    Strain(
        "Dm6 | Dm6 | Gm9 | Dm6 | Bb9 | A7b9 | Em7b5 A7b9 | Dm6",
        """D5 . F5 . A5 - . G5 | F5 . D5 . B4 - . . | Bb4 . D5 . F5 - . G5 | A5 - - - . . . . |
        Ab5 - F5 . D5 . C5 . | C#5 - - E5 - - . . | G5 . Bb4 . A4 . C#5 . | D5 - - - . . . .""",
    ),
    Strain(
        "Gm9 | C13 | Fmaj9 | Bbmaj9 | Em7b5 | A7b9 | Dm6 | A7b9",
        """. . D5 F5 A5 - G5 - | E5 - - - . . . . | . . C5 E5 G5 - F5 E5 | D5 - - - . . . . |
        . . Bb4 D5 G5 - E5 D5 | C#5 - E5 - G5 - E5 - | F5 - D5 . A4 - . . | . . A4 . C#5 . E5 .""",
    ),
)
SKY_BAR = Tune(  # A major
    126,
    BOSSA,
    Strain(
        "Amaj9 | Amaj9 | Gmaj9 | Gmaj9 | F#m9 | B9 | Bm9 E13 | A6",
        """E5 - - C#5 - - B4 C#5 | G#5 - - E5 - - . . | D5 - - B4 - - A4 B4 | F#5 - - D5 - - . . |
        C#5 - - E5 - - A5 - | F#5 - - D#5 - - B4 C#5 | D5 - - F#5 E5 - G#4 - | A4 - - - - - . .""",
    ),
    Strain(
        "Dmaj9 | Dm6 | C#m7 | F#m9 | Cmaj9 | Fmaj9 | Bm9 | E9sus",
        """. F#5 - A5 - F#5 E5 - | F5 - - D5 - - B4 - | . E5 - G#5 - E5 C#5 - | A4 - - - - - . . |
        . E5 - G5 - E5 D5 - | C5 - - E5 - - A4 - | D5 - - C#5 - - D5 F#5 | B4 - - - - - . .""",
    ),
)
PENTHOUSE = Tune(  # E flat major
    138,
    BIG_BAND,
    Strain(
        "Eb6 | G7b9 | Cm9 | Bbm9 Eb9 | Abmaj9 | Db9 | Fm9 Bb13 | Eb6",
        """Bb4 - Eb5 G5 - - F5 Eb5 | D5 - - B4 - - . . | G4 - C5 Eb5 - - G5 - |
        F5 - Db5 - Bb4 - G4 - | C5 - Eb5 G5 - - Ab5 G5 | F5 - - Eb5 - - . . |
        Ab5 - G5 F5 G5 - D5 - | Eb5 - - - . . . .""",
    ),
    Strain(
        "Am7b5 | D7b9 | Gm7 | C7b9 | Fm9 | Db9 | F13 | Bb13",
        """. C5 - Eb5 G5 - Eb5 - | F#5 - - - D5 - . . | . Bb4 - D5 F5 - D5 - | E5 - - - C5 - . . |
        . Ab4 - C5 Eb5 - G5 - | Ab5 - F5 Eb5 - - . . | D5 - C5 A4 - C5 D5 F5 | G5 - - - F5 - . .""",
    ),
    form="aAbA",
)


def lifted(tune: Tune) -> Tune:
    """For a boss: faster and in octaves, with a ride cymbal, a backbeat and a pushing piano."""
    swings = tune.feel.swing > 0.55
    feel = replace(
        tune.feel,
        piano="x-.x-.o.|.x-.x-.o",
        bass=WALK if swings else tune.feel.bass,
        sweep="",
        brush="..x...x.|..x..ox.|..x...x.|..x.oxox",
        ride="x.xo" if swings else "xo",
        kick="x..ox...",
    )
    return replace(tune, tempo=round(tune.tempo * 1.18), feel=feel, form="AB", doubled=True)


FLOORS = LOBBY, NEON_FLOOR, VELVET_LOUNGE, VAULT, SKY_BAR, PENTHOUSE
LOOPS = {
    "lounge": LOUNGE,
    "shop": SHOP,
    **{f"floor-{number}": tune for number, tune in enumerate(FLOORS, 1)},
    **{f"floor-{number}-boss": lifted(tune) for number, tune in enumerate(FLOORS, 1)},
}
