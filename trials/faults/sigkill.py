"""SIGKILL, at seeded moments, while every kind of write is under way."""

import random
import time

from faults.load import MixedLoad, verify
from faults.writes import Kind, is_staging
from rig.bench import Bench
from rig.client import NO_REPLY
from rig.report import Report
from rig.server import Server

CHECK_EVERY = 20
MID_STAGING = "imports interrupted while storing rows"
INTERRUPTIONS = [*(f"{kind} interrupted" for kind in Kind), MID_STAGING]


def run(bench: Bench) -> None:
    server, report = bench.server(), bench.report
    rounds, moments = 5 if bench.short else 200, random.Random(bench.options.seed)
    for figure in ["kills", "writes acknowledged", *INTERRUPTIONS]:
        report.count(figure, 0)
    window = 1.5 * min(time_one_of_each(server, f"timing{n}") for n in range(2))

    loads: list[MixedLoad] = []
    # A few rounds may by chance miss one kind of write, so they go on until they have hit it.
    while len(loads) < rounds or (missed(report) and len(loads) < rounds + 30):
        load = MixedLoad(server, f"round{len(loads)}")
        loads.append(load)
        kill_during(load, moments.uniform(0, window), report)
        if len(loads) % CHECK_EVERY == 0:
            bench.check_store(server)
    report.check(not missed(report), "kills interrupt every kind of write", missed(report))

    # A later kill must not have harmed an earlier round.
    for load in loads:
        verify(report, load.writes(), load.stored())
    bench.check_store(server)


def time_one_of_each(server: Server, name: str) -> float:
    """How long the slowest kind of write takes, with this binary on this machine."""
    load, began = MixedLoad(server, name), time.monotonic()
    with load.running():
        if not load.wait_for_progress(60):
            raise RuntimeError("some kind of write does not succeed even without a kill")
        return time.monotonic() - began


def kill_during(load: MixedLoad, seconds: float, report: Report) -> None:
    with load.running():
        time.sleep(seconds)
        report.check(load.server.is_running(), "the server runs until it is killed", "it exited")
        load.stop()
        killed_at = time.monotonic()
        load.server.kill()
    load.server.start()
    report.count("kills")

    stored = load.stored()
    verify(report, load.writes(), stored)
    for write in load.writes():
        reply = write.replies[0]
        if write.acknowledges(reply):
            report.count("writes acknowledged")
            continue
        is_cut_off = reply.status == NO_REPLY and len(write.replies) == 1
        report.check(is_cut_off, "only the kill makes a write fail", f"{write.mark}: {reply}")
        if reply.sent_at < killed_at:
            report.count(f"{write.kind} interrupted")
            report.count(MID_STAGING, is_staging(reply))
            report.count("interrupted writes that had committed", write.copies(stored) == {1})
    load.resend_and_verify(report)


def missed(report: Report) -> list[str]:
    return [figure for figure in INTERRUPTIONS if not report.figures[figure]]
