"""Flips single bits in a save of 2,000 rounds. Run it with `python -m tests.store.bit_flips`."""

import io
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from random import Random

from game.cli import main
from game.store.files import SAVE_NAME
from tests.store.spoiling import PAGE, launch, make_long_save

ROUNDS_ON_A_PAGE = PAGE // 80  # no round takes fewer bytes


def harmless_flips(original, scratch, seeds):
    """How many cost at most a page of rounds, and no chips. A crash is raised."""
    before, harmless = launch(original), 0
    for seed in seeds:
        data = bytearray((original / SAVE_NAME).read_bytes())
        place, bit = divmod(Random(seed).randrange(8 * len(data)), 8)
        data[place] ^= 1 << bit
        folder = scratch / f"flip {seed}"
        folder.mkdir()
        (folder / SAVE_NAME).write_bytes(data)
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as said:
            for form in ([], ["--json"], ["--csv"]):
                status = main(["history", "--data-dir", str(folder), *form])
                assert status == 0 or "newer version" in said.getvalue(), (seed, said.getvalue())
        after = launch(folder)
        intact = {record.number: record for record in after.rounds}
        lost = sum(intact.get(record.number) != record for record in before.rounds)
        harmless += lost <= ROUNDS_ON_A_PAGE and after.state.bankroll == before.state.bankroll
    return harmless


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        original = make_long_save(Path(scratch, "original"))
        harmless = harmless_flips(original, Path(scratch), range(300))
    print(f"{harmless} of 300 flips cost at most a page of rounds and no chips; none crashed.")
    raise SystemExit(harmless < 270)
