"""The lockstep simulator, on one core and in processor time."""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

from _environment import ROOT

from benchmarks import peer
from benchmarks.measure import PEAK_MEMORY, medians, report
from game.cli.blackjack.spread import BATCH
from game.core.blackjack import CASINO
from game.core.counting import SYSTEMS
from game.core.counting.indices import playbook_steps
from game.core.counting.simulator.lockstep import prepare_steps, tally_steps
from game.core.steps import finish

PEER_ROUNDS = 20_000
ROUNDS = 2 * BATCH
COMMAND = f"""{PEAK_MEMORY}
import sys, time
from game.cli import main
assert not main(["spread", "--ramp", "0=1,4=12", "--jobs", "1", "--rounds", sys.argv[1]])
print(time.process_time(), peak_memory())
"""


def processor_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def whole_command(rounds: int) -> tuple[float, float]:
    """Its processor time, from starting Python, and its peak memory."""
    printed = subprocess.check_output([sys.executable, "-c", COMMAND, str(rounds)], cwd=ROOT)
    seconds, memory = map(float, printed.split()[-2:])
    return seconds, memory


def run() -> None:
    system = SYSTEMS["hi-lo"]
    playbook = finish(playbook_steps(CASINO, system))
    tables, counter = finish(prepare_steps(CASINO, system, playbook, "half"))
    jobs = (
        lambda: finish(tally_steps(tables, counter, ROUNDS, 17)),
        partial(peer.play_rounds, PEER_ROUNDS),
    )
    mine, theirs = medians(*(partial(processor_seconds, job) for job in jobs))
    (_, early), (seconds, late) = whole_command(10**7), whole_command(10**8)
    peer_rate = PEER_ROUNDS / theirs
    for what, rate in (
        ("Rounds a second, with the top indices", ROUNDS / mine),
        ("  the whole command, 100 million rounds", 10**8 / seconds),
    ):
        report(what, f"{rate:,.0f}", f"blackjack21 {peer_rate:,.0f}", rate / peer_rate, least=270)
    baseline = f"for 10 million, {early:.0f}"
    report("Peak memory for 100 million rounds, MB", f"{late:.0f}", baseline, late / early, 1.05)
