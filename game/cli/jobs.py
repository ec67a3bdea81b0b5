"""Long work in batches, on several processes, with a progress bar."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from random import Random, SystemRandom
from typing import Any, TypeVar

from tqdm import tqdm

from game.cli.arguments import Parser, whole_number
from game.cli.output import TERMINATED, FailedError

Result = TypeVar("Result")
MOST_JOBS = 61  # Windows can wait on no more
_UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")
"""A process pool hangs there."""
_KILLED = "a worker process was killed, perhaps for want of memory; try fewer --jobs"


def add_jobs_flag(parser: Parser) -> None:
    parser.add_argument(
        "--jobs", type=whole_number(1), metavar="N", help="processes; default: one for each core"
    )


def seed_or_any(seed: int | None) -> int:
    """Short enough to be printed and typed again."""
    return SystemRandom().getrandbits(32) if seed is None else seed


def seed_of_batch(seed: int, batch: range) -> int:
    """Each has its own, so it does not matter which process plays it."""
    return Random(f"{seed} {batch.start}").getrandbits(128)


def map_batches(
    job: Callable[[range], Result], total: int, *, batch: int, jobs: int | None, unit: str
) -> list[Result]:
    """Cut `range(total)` into ranges of `batch`, and give what `job` makes of each, in order.

    `job` and its results must pickle. If it takes its seed from its range, the results are the
    same whatever `jobs` is.
    """
    starts = range(0, total, batch)
    one = partial(_do_batch, job, batch, total)
    jobs = min(jobs or os.cpu_count() or 1, MOST_JOBS, len(starts))
    is_pooled = jobs > 1 and not _UNDER_WINE
    coming = _on_processes(one, starts, jobs) if is_pooled else (one(start) for start in starts)
    results, quiet = [], not sys.stderr.isatty()
    with (
        _on_signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED)),
        tqdm(total=total, unit=f" {unit}", unit_scale=True, leave=False, disable=quiet) as bar,
        closing(coming),
    ):
        for start, result in zip(starts, coming, strict=True):
            results.append(result)
            bar.update(min(batch, total - start))
    return results


def _do_batch(job: Callable[[range], Result], batch: int, total: int, start: int) -> Result:
    return job(range(start, min(start + batch, total)))


def _on_processes(
    one: Callable[[int], Result], starts: range, jobs: int
) -> Generator[Result, None, None]:
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker) as pool:
        try:
            # Ctrl+C reaches every process, and only this one should answer: workers inherit this.
            with _on_signal(signal.SIGINT, signal.SIG_IGN):
                coming = deque(pool.submit(one, start) for start in starts[: 2 * jobs])
            for start in starts[2 * jobs :]:
                yield coming.popleft().result()
                coming.append(pool.submit(one, start))
            yield from (future.result() for future in coming)
        except BrokenProcessPool:
            raise FailedError(_KILLED) from None
        except BaseException:  # or the pool would wait for the batches in hand
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


@contextmanager
def _on_signal(number: int, handler: Any) -> Iterator[None]:
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed outright cannot dismiss its workers."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
