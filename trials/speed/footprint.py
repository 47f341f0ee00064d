"""What Formgate takes up: on disk as a form grows, and in memory when it has nothing to do."""

import time

from rig import memory
from rig.bench import Bench
from rig.client import Call, Request
from rig.report import mark_if_missed
from speed.compare import Target, in_turns
from speed.peers import PocketBase
from speed.survey import Survey, fields

IDLE_MIB = 20


def growth(bench: Bench) -> None:
    small, large = (build(bench, size) for size in ((25, 250) if bench.short else (100, 1_000)))
    bench.report.note("large over small", Target(highest=15).judge(large / small))


def build(bench: Bench, size: int) -> int:
    """The bytes that adding fields, one command at a time, adds to a new store."""
    server = bench.server(bench.store(name=f"store-{size}"))
    token, kinds = server.token("agent"), fields()
    server.run(Call("app create", id="form", name="Form"))
    empty = server.store.size()
    for number in range(size):
        field = {**kinds[number % len(kinds)], "id": f"field{number}"}
        server.run(Call("form add", app="form", **field), credential=token)
    added = server.store.size() - empty
    bench.report.note(f"{size:,} fields, KiB", added >> 10)
    return added


def resident_mib(bench: Bench, pid: int) -> float:
    """Once it has had nothing to do for a while."""
    time.sleep(0 if bench.short else 5)
    return memory.mib(pid, "VmRSS")


def judge_idle(bench: Bench, pid: int) -> str:
    mib = resident_mib(bench, pid)
    return f"{mib:.1f}" + mark_if_missed(mib >= IDLE_MIB)


def idle(bench: Bench) -> None:
    server, report = bench.server(), bench.report
    Survey.create(server, "survey").fill(1_000)

    def start() -> float:
        server.kill()
        began = time.monotonic()
        server.start()
        ready = server.send(Request("/readyz"))
        report.check(ready.status == 200, "it is ready once it listens", ready)
        return (time.monotonic() - began) * 1000

    def resident(pid: int) -> str:
        return f"{resident_mib(bench, pid):.1f}"

    in_turns(bench, "ms", {"ready": start})
    report.note("RSS, MiB", judge_idle(bench, server.process.pid))
    # Hashing a password takes 19 MiB.
    for _ in range(3):
        server.sign_in()
    report.note("RSS after sign-ins, MiB", resident(server.process.pid))
    if bench.options.pocketbase:
        report.note(
            "PocketBase's RSS, MiB", resident(PocketBase(bench, with_hook=False).process.pid)
        )
