"""The disk under a bystander, whose commit is never quicker than a synced write to it."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from rig.background import in_background

PAUSE = 0.02
# In seconds: the disk is quiet once no synced write has taken this long, for that long.
STALL, QUIET = 0.025, 5
MAX_TRIES = 12


def wait_until_quiet(file: Path) -> None:
    """A trial's own setup can stall the disk for some seconds after it has been synced, as when a
    virtual machine hands freed blocks and memory back to its host."""
    for _ in range(MAX_TRIES):
        writes = SyncedWrites(file)
        time.sleep(QUIET)
        if writes.stop() < STALL:
            return


def flushing(flush: Callable[[], None], seconds: float | None) -> AbstractContextManager[None]:
    """Stands in for the kernel's own flushes, on a machine that is set to put them off."""

    def repeat(stop: threading.Event) -> None:
        while not stop.wait(seconds):
            flush()

    return in_background(repeat)


class SyncedWrites:
    """Rewrites one block of a file again and again, and keeps the longest time that it took."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._slowest = 0.0
        self._done = threading.Event()
        self._writer = threading.Thread(target=self._write, daemon=True)
        self._writer.start()

    def stop(self) -> float:
        """Returns the slowest one's seconds."""
        self._done.set()
        self._writer.join()
        return self._slowest

    def _write(self) -> None:
        with self._file.open("wb") as file:
            while not self._done.wait(PAUSE):
                began = time.monotonic()
                os.pwrite(file.fileno(), bytes(4096), 0)
                os.fdatasync(file.fileno())
                self._slowest = max(self._slowest, time.monotonic() - began)
