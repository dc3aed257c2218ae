"""Spreading work over the processor's cores."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple, TypeVar

J = TypeVar("J")
R = TypeVar("R")


class Worker(NamedTuple):
    pipe: Any  # takes the work, and then one job at a time
    process: BaseProcess


def hire() -> Worker:
    # Spawning is the one way that every system has, so that all of them behave alike.
    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe()
    process = context.Process(target=_serve, args=(far_end,), daemon=True)
    with far_end, _deaf_to_interrupts():
        process.start()
    return Worker(pipe, process)


def all_cores() -> int:
    """As many as this process is allowed."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def spread(work: Callable[[J], R], jobs: Sequence[J], cores: int) -> Generator[R, None, None]:
    """The result of each job, as it comes. However this ends, no worker outlives it."""
    if min(cores, len(jobs)) == 1:
        yield from map(work, jobs)
        return
    waiting = iter(jobs)
    workers: dict[Any, BaseProcess] = {}
    try:
        workers.update(hire() for _ in jobs[:cores])
        for pipe in workers:
            pipe.send(work)
            pipe.send(next(waiting))
        busy = list(workers)
        while busy:
            ready: Any = wait(busy)[0]
            yield answer_from(ready)
            try:
                ready.send(next(waiting))
            except StopIteration:
                busy.remove(ready)
    finally:
        for pipe, started in workers.items():
            started.terminate()
            started.join()
            pipe.close()


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A worker inherits this, and so leaves Ctrl-C to its parent even while it is starting."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def answer_from(pipe: Any) -> Any:
    try:
        result, failure = pipe.recv()
    except (EOFError, ConnectionError):
        raise ChildProcessError("a worker process was stopped.") from None
    if failure:
        raise RuntimeError("A worker process failed") from RuntimeError(failure)
    return result


def _end_with_parent() -> None:
    """Even in the middle of a job, and even if the parent was killed."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):  # the parent has gone
        work = pipe.recv()
        while True:
            job = pipe.recv()
            reply: tuple[object, str | None]
            try:
                reply = work(job), None
            except Exception:
                reply = None, traceback.format_exc()
            pipe.send(reply)
