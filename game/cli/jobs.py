"""Long work in batches, on several processes, with a progress bar."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import cycle, islice
from multiprocessing.connection import wait
from random import Random, SystemRandom
from typing import Any, TypeVar

from tqdm import tqdm

from game.cli.arguments import Parser, whole_number
from game.cli.status import TERMINATED, FailedError

Result = TypeVar("Result")
MOST_JOBS = 61  # Windows can wait on no more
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
    coming = _on_processes(one, starts, jobs) if jobs > 1 else (one(start) for start in starts)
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
    """Not a library's pool: `ProcessPoolExecutor` hangs under Wine, and `Pool` if one is killed."""
    context, pipes, workers = multiprocessing.get_context("spawn"), [], []
    try:
        # Ctrl+C reaches every process, and only this one should answer. They inherit the deafness.
        with _on_signal(signal.SIGINT, signal.SIG_IGN):
            for place in range(jobs):
                ours, theirs = context.Pipe(duplex=False)
                worker = context.Process(target=_work, args=(one, starts[place::jobs], theirs))
                worker.start()
                theirs.close()
                pipes.append(ours)
                workers.append(worker)
        for pipe in islice(cycle(pipes), len(starts)):
            if wait([pipe, *(worker.sentinel for worker in workers)]) != [pipe]:
                raise FailedError(_KILLED)
            if isinstance(result := pipe.recv(), Exception):
                raise result
            yield result
    except EOFError:
        raise FailedError(_KILLED) from None
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


@contextmanager
def _on_signal(number: int, handler: Any) -> Iterator[None]:
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)


def _work(one: Callable[[int], object], starts: range, pipe: Any) -> None:
    """It stays until it is dismissed, so an early end can only mean that it was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    watch = threading.Thread(target=_end_with_parent)
    watch.start()
    try:
        for start in starts:
            pipe.send(one(start))
    except Exception as error:
        error.add_note(traceback.format_exc())  # for the log, as a traceback does not pickle
        with suppress(BrokenPipeError):
            pipe.send(error)
    watch.join()


def _end_with_parent() -> None:
    """A parent that is killed outright cannot dismiss its workers."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
