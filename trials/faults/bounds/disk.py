"""The disk under a bystander, whose commit is never quicker than a synced write to it."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rig.background import repeating

PAUSE = 0.02
# In seconds: the disk is quiet once no synced write has taken this long, for that long.
STALL, QUIET = 0.025, 5
MAX_TRIES = 12


def wait_until_quiet(file: Path) -> None:
    """A trial's own setup can stall the disk for some seconds after it has been synced, as when a
    virtual machine hands freed blocks and memory back to its host."""
    for _ in range(MAX_TRIES):
        with synced_writes(file) as seconds:
            time.sleep(QUIET)
        if max(seconds) < STALL:
            return


@contextmanager
def synced_writes(path: Path) -> Iterator[list[float]]:
    """Rewrites one block of a file again and again, and lists the seconds that each time took."""
    seconds: list[float] = []

    def write() -> None:
        began = time.monotonic()
        os.pwrite(file.fileno(), bytes(4096), 0)
        os.fdatasync(file.fileno())
        seconds.append(time.monotonic() - began)

    with path.open("wb") as file, repeating(write, PAUSE):
        yield seconds
