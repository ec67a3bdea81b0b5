import os
import signal
import subprocess
import sys

import pytest

from game.cli.jobs import map_batches
from tests.helpers import ROOT

# `simulate`, with batches that say which process has them and then never end.
STUCK = """
import os, sys, threading
from game.cli import main
from game.cli.blackjack import simulate

def stuck(*_):
    os.write(1, b"%d\\n" % os.getpid())
    threading.Event().wait(60)

if __name__ == "__main__":
    simulate._play_batch = stuck
    sys.exit(main("simulate --table open-house --rounds 1,000,000,000 --jobs 2".split()))
"""


@pytest.mark.parametrize("jobs", [1, 2])
def test_every_batch_is_done_once_and_in_order(jobs):
    done = map_batches(list, 41, batch=2, jobs=jobs, unit="things")
    assert done == [*([n, n + 1] for n in range(0, 40, 2)), [40]]


def test_an_error_in_a_worker_is_raised_here():
    with pytest.raises(TypeError, match="not 'range'"):
        map_batches(float, 4, batch=2, jobs=2, unit="things")


def test_no_work():
    assert map_batches(list, 0, batch=2, jobs=None, unit="things") == []


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize(
    ("victim", "blow", "status"),
    [("worker", "SIGKILL", 1), ("parent", "SIGTERM", 143), ("parent", "SIGKILL", -9)],
)
def test_when_one_process_is_stopped_all_end(tmp_path, victim, blow, status):
    (tmp_path / "stuck.py").write_text(STUCK)
    with subprocess.Popen(
        [sys.executable, tmp_path / "stuck.py"],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as parent:
        workers = [int(parent.stdout.readline()) for _ in range(2)]
        os.kill(workers[1] if victim == "worker" else parent.pid, signal.Signals[blow])
        _, said = parent.communicate(timeout=30)  # the pipes close when the last process ends
    assert parent.returncode == status
    assert "Traceback" not in said
    if status > 0:
        lines = [line[:35] for line in said.splitlines()]
        assert lines == (["soft17: a worker process was killed"] if victim == "worker" else [])
