"""Runs the jobs of a build on several cores."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import connection, get_context, parent_process
from typing import TypeVar

from generator.problems import Problem, Stopped

_MOST_WORKERS = 4
_LOST_WORKER = Problem(
    ".",
    0,
    "a worker of this build was stopped, perhaps for want of memory",
    "close other programs and build again",
)

Result = TypeVar("Result")
Other = TypeVar("Other")
Job = Callable[[], Iterable[Result]]


def _can_fork(workers: int) -> bool:
    """A forked process inherits the loaded site. Where forking is unsafe or absent, each would have to
    load it again, which costs all that it saves.
    """
    return workers > 1 and sys.platform == "linux"


def run_jobs(jobs: Sequence[Job[Result]], workers: int) -> Iterator[Result]:
    """The results come in any order."""
    if _can_fork(workers):
        return _run_in_workers(jobs, min(workers, _MOST_WORKERS, len(jobs)))
    return (result for job in jobs for result in job())


def run_side_by_side(
    first: Callable[[], Result], second: Callable[[], Other], workers: int
) -> tuple[Result, Other]:
    """The first runs in this process, so only the result of the second is pickled."""
    if not _can_fork(workers):
        return first(), second()
    with _start_worker([lambda: [second()]]) as pipe:
        pipe.send(0)
        result = first()
        try:
            return result, pipe.recv()[0]
        except (EOFError, OSError):
            raise Stopped(_LOST_WORKER) from None


def _run_in_workers(jobs: Sequence[Job[Result]], count: int) -> Iterator[Result]:
    """Each worker has its own pipe. A pool shares one, and hangs if a worker dies while it writes.

    Neighbouring jobs share most templates, so workers begin far apart and each takes the
    job nearest to its last.
    """
    waiting, workers = set(range(len(jobs))), ExitStack()
    busy: dict[connection.Connection, int] = {}

    def give(pipe: connection.Connection, near: int) -> None:
        busy[pipe] = min(waiting, key=lambda index: abs(index - near))
        waiting.remove(busy[pipe])
        pipe.send(busy[pipe])

    try:
        for worker in range(count):
            pipe = workers.enter_context(_start_worker(jobs))
            give(pipe, worker * (len(jobs) - 1) // max(count - 1, 1))
        while busy:
            ready = connection.wait([*busy])
            for pipe in [pipe for pipe in busy if pipe in ready]:
                results, last = pipe.recv(), busy.pop(pipe)
                if waiting:
                    give(pipe, last)
                yield from results
    except (EOFError, OSError):
        raise Stopped(_LOST_WORKER) from None
    finally:
        workers.close()


@contextmanager
def _start_worker(jobs: Sequence[Job[object]]) -> Iterator[connection.Connection]:
    """It answers the index of a job with the list of that job's results."""
    context = get_context("fork")
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=(jobs, theirs))
    process.start()
    theirs.close()
    try:
        yield ours
    finally:
        process.kill()
        process.join()


def _work(jobs: Sequence[Job[object]], pipe: connection.Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to report
    gc.freeze()  # a sweep would copy every inherited page of memory
    gc.set_threshold(1_000_000)  # a worker is short-lived, and leaves little garbage
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):  # the parent has gone
        while True:
            pipe.send([*jobs[pipe.recv()]()])


def _exit_with_parent() -> None:
    """A parent that is killed cannot stop its workers."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
