"""Long work in batches, on several processes, with a progress bar."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing, contextmanager
from itertools import islice
from typing import Any, TypeVar

from tqdm import tqdm

from game.cli.arguments import Parser, whole_number
from game.cli.status import TERMINATED, FailedError

Result = TypeVar("Result")
MOST_JOBS = 61  # Windows can wait on no more

_job: Callable[[range], Any]  # in a worker: sent once, as it may be large


def add_jobs_flag(parser: Parser) -> None:
    parser.add_argument(
        "--jobs", type=whole_number(1), metavar="N", help="processes; default: one for each core"
    )


def map_batches(
    job: Callable[[range], Result], total: int, *, batch: int, jobs: int | None, unit: str
) -> list[Result]:
    """Cut `range(total)` into ranges of `batch`, and give what `job` makes of each, in order.

    `job` and its results must pickle. If it takes its seed from its range, the results are the
    same whatever `jobs` is.
    """
    starts = range(0, total, batch)
    batches = (range(start, min(start + batch, total)) for start in starts)
    jobs = min(jobs or os.cpu_count() or 1, MOST_JOBS, len(starts))
    coming = _on_processes(job, batches, jobs) if jobs > 1 else (job(each) for each in batches)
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


def _on_processes(
    job: Callable[[range], Result], batches: Iterator[range], jobs: int
) -> Generator[Result, None, None]:
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _begin, (job,)) as pool:
        try:
            # Ctrl+C reaches every process, and only this one should answer. The first batches
            # start the workers, which inherit the deafness.
            with _on_signal(signal.SIGINT, signal.SIG_IGN):
                ahead = deque(pool.submit(_work, each) for each in islice(batches, 4 * jobs))
            while ahead:
                yield ahead.popleft().result()
                ahead.extend(pool.submit(_work, each) for each in islice(batches, 1))
        except BrokenExecutor:
            raise FailedError(
                "a worker process was killed, perhaps for want of memory; try fewer --jobs"
            ) from None
        finally:
            # Left alone, the pool would finish every batch that it has been given.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()


@contextmanager
def _on_signal(number: int, handler: Any) -> Iterator[None]:
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)


def _begin(job: Callable[[range], Any]) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _work(batch: range) -> Any:
    return _job(batch)


def _end_with_parent() -> None:
    """A parent that is killed outright cannot dismiss its workers."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
