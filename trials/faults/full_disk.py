"""The store's disk fills up under load, and then room is made."""

import errno
import resource
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from faults import refusals
from faults.load import MixedLoad, within
from rig.bench import Bench
from rig.client import Request
from rig.server import Server
from rig.stores import Postgres

DISK_FULL = {503: "disk is full"}
# Past a limit on file size the error is EFBIG, which both databases report as any failed write.
CANNOT_WRITE = {**refusals.UNAVAILABLE, 500: "its log has the cause"}


def run(bench: Bench) -> None:
    disk, report = mount_small_disk(bench), bench.report
    report.note("method", "a full tmpfs" if disk else "RLIMIT_FSIZE")
    server = bench.server(bench.store(disk))
    load = MixedLoad(server, "disk", refusals.PAUSE)
    with load.running():
        refusals.expect_recovery(report, load)
        with filled(disk) if disk else unable_to_write(server):
            refusals.expect_refusals(report, load)
            time.sleep(1 if bench.short else 10)
        if restart_if_stopped(server):
            report.count("times that PostgreSQL stopped itself")
        report.note("recovery, s", refusals.expect_recovery(report, load))
    refusals.review(bench, load, DISK_FULL if disk else CANNOT_WRITE)


def restart_if_stopped(server: Server) -> bool:
    """PostgreSQL stops if it cannot write its log, and starting it is then the operator's job."""
    cluster = server.store
    if not isinstance(cluster, Postgres):
        return False
    within(10, lambda: not cluster.is_running() or server.send(Request("/healthz")).status == 200)
    if cluster.is_running():
        return False
    cluster.start()
    return True


def mount_small_disk(bench: Bench) -> Path | None:
    """None if this account may not mount one."""
    disk = bench.folder / "disk"
    disk.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=192m", "formgate-faults", str(disk)]
    if subprocess.run(mount, capture_output=True, check=False).returncode != 0:
        return None
    bench.cleanup.callback(lambda: subprocess.run(["umount", "--lazy", disk], check=True))
    return disk


@contextmanager
def filled(disk: Path) -> Iterator[None]:
    ballast = disk / "ballast"
    with ballast.open("wb", buffering=0) as file:
        try:
            while True:
                file.write(bytes(1 << 20))
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
    yield
    ballast.unlink()


@contextmanager
def unable_to_write(server: Server) -> Iterator[None]:
    """The nearest thing that needs no privilege: the store's processes may write to no file."""
    limit_file_size(server, 0)
    yield
    limit_file_size(server, resource.RLIM_INFINITY)


def limit_file_size(server: Server, size: int) -> None:
    store = server.store
    for pid in store.processes() if isinstance(store, Postgres) else [server.process.pid]:
        with suppress(ProcessLookupError):
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
