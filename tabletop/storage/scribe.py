"""Writing in the background, so that no frame waits for the disk."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor

Job = Callable[[], None]  # it holds all that it will write, and where; it raises OSError

# One thread for the whole program keeps the writes in order, and Python waits for it before exiting.
_desk = ThreadPoolExecutor(1, "scribe")
_is_desk_used = False


def wait_for_writes() -> None:
    """Whatever reads the user's folder calls this first, and so never sees an older file."""
    if _is_desk_used and not threading.current_thread().name.startswith("scribe"):
        _desk.submit(lambda: None).result()


class Scribe:
    """Of the jobs for one subject only the latest counts. One that fails is kept, to be tried again."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: dict[Hashable, Job] = {}
        self._failed: dict[Hashable, tuple[Job, OSError]] = {}
        self._fault: Exception | None = None
        self.has_lost_a_job = False  # to a fault, after which there is no point in trying it again

    def write(self, subject: Hashable, job: Job) -> None:
        global _is_desk_used
        with self._lock:
            is_queued, self._waiting[subject] = subject in self._waiting, job
        if not is_queued:
            _is_desk_used = True
            _desk.submit(self._do, subject)

    def retry(self) -> None:
        if self._failed:
            _desk.submit(self._do_failed)

    @property
    def failure(self) -> OSError | None:
        """Why something is still unwritten."""
        with self._lock:
            return next((error for _, error in self._failed.values()), None)

    def raise_fault(self) -> None:
        """An error that is the program's and not the disk's belongs in the caller's thread."""
        fault, self._fault = self._fault, None
        if fault:
            raise fault

    def _do(self, subject: Hashable) -> None:
        with self._lock:
            job = self._waiting.pop(subject)
        self._attempt(subject, job)

    def _do_failed(self) -> None:
        for subject, (job, _) in list(self._failed.items()):
            self._attempt(subject, job)

    def _attempt(self, subject: Hashable, job: Job) -> None:
        try:
            job()
        except OSError as error:
            with self._lock:
                self._failed[subject] = job, error
            return
        except Exception as fault:
            self._fault, self.has_lost_a_job = fault, True
        with self._lock:
            self._failed.pop(subject, None)
