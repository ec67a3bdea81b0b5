"""A long history must not slow the game down."""

import tempfile
import tracemalloc
from contextlib import redirect_stdout
from functools import partial
from os import devnull
from pathlib import Path

from benchmarks.measure import FIRST_SCENE, launch, medians, ms, real_display, report, seconds
from game.cli import main
from game.store.database import Append
from game.store.records import ROUNDS
from tests.helpers import open_profile, play_rounds


def make_save(folder: Path, thousands: int) -> None:
    """A thousand real rounds, and then copies of them."""
    profile = open_profile(folder)
    play_rounds(profile, "casino", 1000)
    rounds = list(profile.history.rounds())
    copies = enumerate(rounds * (thousands - 1), len(rounds) + 1)
    profile.database.write(Append(ROUNDS, each._replace(number=n)) for n, each in copies)
    profile.database.close()


def export(folder: Path) -> tuple[float, float]:
    """Seconds, and the most memory in use in MB."""
    command = partial(main, ["history", "--json", "--data-dir", str(folder)])
    with Path(devnull).open("w") as nowhere, redirect_stdout(nowhere):
        taken = seconds(command)
        tracemalloc.start()
        command()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return taken, peak / 1e6


def run() -> None:
    with tempfile.TemporaryDirectory() as scratch, real_display():
        short, long = Path(scratch, "short"), Path(scratch, "long")
        make_save(short, 1)
        make_save(long, 100)
        for scene in ("menu", "history"):
            start = partial(launch, FIRST_SCENE, "--scene", scene, "--data-dir")
            few, many = medians(partial(start, short), partial(start, long))
            report(
                f"Launch to {scene}, 100,000 rounds",
                ms(many),
                f"{ms(few)} with 1,000",
                many / few,
                most=2,
            )
        (few, little), (many, much) = export(short), export(long)
        report("Export, 100,000 rounds", ms(many), f"{ms(few)} with 1,000", many / few)
        report(
            "Export's peak Python memory",
            f"{much:.2f} MB",
            f"{little:.2f} MB with 1,000",
            much / little,
            most=2,
        )
