"""A process's memory: reading how much is resident, and a cap that the kernel enforces."""

import resource
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

# RLIMIT_DATA needs no privilege, where a cgroup does. It counts all that is mapped for writing,
# touched or not: each thread's stack, and what jemalloc keeps for later. So it has to stand well
# above the resident memory that a trial allows.
CAP_MIB = 1024
# In seconds.
READ_EVERY = 0.02

PROBE = """
import mmap, sys
try:
    mmap.mmap(-1, int(input()) << 20, mmap.MAP_PRIVATE)
except OSError:
    sys.exit(1)
"""


def cap(pid: int) -> None:
    """Past the cap an allocation fails, and a Rust program aborts."""
    resource.prlimit(pid, resource.RLIMIT_DATA, (CAP_MIB << 20, CAP_MIB << 20))


@cache
def cap_bites() -> bool:
    """Some sandboxes take the limit and ignore it."""
    return can_allocate(CAP_MIB // 2) and not can_allocate(CAP_MIB)


def can_allocate(size_mib: int) -> bool:
    with subprocess.Popen([sys.executable, "-c", PROBE], stdin=subprocess.PIPE) as probe:
        cap(probe.pid)
        probe.communicate(b"%d\n" % size_mib)
    return probe.returncode == 0


def mib(pid: int, line: str) -> float:
    """By the kernel's count: `VmRSS` is what is resident, and `VmHWM` the most that ever was."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split(f"{line}:")[1].split()[0]) / 1024


def reset_peak(pid: int) -> None:
    """Lowers `VmHWM` to what is resident now."""
    Path(f"/proc/{pid}/clear_refs").write_text("5")


class Peak:
    """A process's `VmHWM`. It must be read again and again, since it goes with the process."""

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self.mib = int(mib(pid, "VmHWM"))

    def read(self) -> None:
        # A process that has died has no such line, and then no such file.
        with suppress(IndexError, OSError):
            self.mib = max(self.mib, int(mib(self._pid, "VmHWM")))
