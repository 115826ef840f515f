"""Run jobs in processes of their own, which may crash or hang without taking the build along.

In `concurrent.futures` one crash breaks the whole pool, and one hung job cannot be killed.
"""

import gc
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Job = TypeVar("Job")
Result = TypeVar("Result")

MOST_WORKERS = 8
_starting = threading.Lock()


class Lost(NamedTuple):
    """Stands for the result of a job that killed its process or ran out of time."""

    timed_out: bool


def collect_rarely() -> None:
    """A build makes many objects and few cycles, so the default pace of collection is wasted."""
    gc.set_threshold(100_000)


def worker_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_WORKERS)


def run_jobs(
    function: Callable[[Job], Result], jobs: Sequence[Job], seconds: float | None = None
) -> Iterator[tuple[int, Result | Lost]]:
    """Each job's position and result, as they finish. `seconds` limits one job.

    Half of the workers start from the far end, so that neighbouring jobs share a process.
    """
    from multiprocessing.connection import wait

    waiting = deque(enumerate(jobs))
    workers: list[_Worker] = []
    finished: list[tuple[int, Result | Lost]] = []
    try:
        while True:
            while len(workers) < min(worker_count(), len(waiting)):
                workers.append(_Worker(function))
            for number, worker in enumerate(workers):
                if waiting and worker.job is None:
                    worker.start(*(waiting.pop() if number % 2 else waiting.popleft()))
            yield from finished  # only now, so that no worker waits for the caller
            if not (busy := [worker for worker in workers if worker.job is not None]):
                return
            ready, finished = wait([worker.pipe for worker in busy], timeout=0.2), []
            for worker in busy:
                overdue = seconds is not None and time.monotonic() - worker.started > seconds
                if worker.pipe in ready or overdue:
                    finished.append(worker.finish(has_answered=worker.pipe in ready))
                    if isinstance(finished[-1][1], Lost):
                        workers.remove(worker)
                        worker.stop()
    finally:
        for worker in workers:
            worker.stop()


class _Worker:
    def __init__(self, function: Callable[[Any], Any]) -> None:
        import multiprocessing

        # Or a worker would start by importing any pickle.py or signal.py in the current folder.
        os.environ["PYTHONSAFEPATH"] = "1"
        # The one start method that every system has, and that is safe beside threads.
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(function, theirs))
        with _main_module_hidden():
            self.process.start()
        theirs.close()
        self.job: int | None = None
        self.started = 0.0

    def start(self, position: int, job: object) -> None:
        self.job, self.started = position, time.monotonic()
        with suppress(OSError):  # if it has died, `finish` says so
            self.pipe.send(job)

    def finish(self, has_answered: bool) -> tuple[int, Any]:
        position, self.job = self.job, None
        assert position is not None
        try:
            return position, self.pipe.recv() if has_answered else Lost(timed_out=True)
        except (EOFError, OSError):
            return position, Lost(timed_out=False)

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """Or a worker would run the calling program again, which may start a build of its own."""
    with _starting:
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            yield
        finally:
            sys.modules["__main__"] = main


def _serve(function: Callable[[Any], Any], pipe: "Connection") -> None:
    import multiprocessing
    import signal

    def follow_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
    collect_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)  # what a job prints must not end up in a JSON report
    # With one thread, sums come out the same whatever the machine's size.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")
    while True:
        try:
            job = pipe.recv()
        except (EOFError, OSError):
            return
        result = function(job)
        try:
            pipe.send(result)
        except OSError:
            return
