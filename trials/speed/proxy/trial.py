"""Times each call through the proxy beside the same call to a server of the client's own."""

import json
import os
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles

from rig.bench import Bench
from rig.proxy import rows, spending, start_proxy
from rig.report import Report, mark_if_missed
from rig.server import Server
from speed.footprint import judge_idle, resident_mib
from speed.proxy.clients import OverHttp, OverStdio
from speed.proxy.graph import Caller, Graph

INSTALLED = Path(__file__).parents[3] / "tests/clients/node_modules/.bin/mcp-server-memory"
ADDED_TO_READ_MS, ADDED_TO_WRITE_MS = 1, 2


def run(bench: Bench) -> None:
    report, program = bench.report, bench.options.memory_server or INSTALLED
    if not program.exists():
        return report.skip("no memory server: run `npm ci` in tests/clients, or name one")
    ours, theirs = (Graph(bench.folder / f"{name}.jsonl") for name in ["proxied", "direct"])
    proxy = start_proxy(bench, config(program, ours), ["memory"])
    token = proxy.token("agent")
    # As for Formgate, idle memory is that of a process at which nobody has signed in.
    proxy.restart()
    bench.sync_disk()

    direct = Caller(report, OverStdio(bench, [str(program)], theirs.env), theirs, is_direct=True)

    def over_http() -> Caller:
        return Caller(report, OverHttp(bench, proxy.port, "/mcp/memory", token), ours)

    first = over_http()
    for _ in range(10 if bench.short else 100):
        for caller in direct, first:
            caller.read()
            caller.write()
    report.note("idle RSS, MiB", judge_idle(bench, proxy.process.pid))

    http = over_http()
    compare(bench, "read", direct.read, http.read, ADDED_TO_READ_MS)
    compare(bench, "write", direct.write, http.write, ADDED_TO_WRITE_MS)
    report.note("one block's fsync, ms", spread(fsyncs(bench)))

    env = {"FORMGATE_URL": f"http://127.0.0.1:{proxy.port}", "FORMGATE_TOKEN": token}
    bridge = Caller(report, OverStdio(bench, [str(proxy.binary), "mcp", "memory"], env), ours)
    compare(bench, "bridged read", direct.read, bridge.read)
    compare(bench, "bridged write", direct.write, bridge.write)

    report.note("RSS after all the calls, MiB", f"{resident_mib(bench, proxy.process.pid):.1f}")
    check_records(report, proxy, first.writes + http.writes + bridge.writes)
    bench.check_store(proxy)


def config(program: Path, graph: Graph) -> str:
    env = "".join(f"env.{name} = {json.dumps(it)}\n" for name, it in graph.env.items())
    upstream = f"[upstreams.memory]\nrun = {json.dumps([str(program)])}\n{env}"
    return upstream + Path(__file__).with_name("gate.toml").read_text()


def compare(
    bench: Bench,
    name: str,
    direct: Callable[[], float],
    proxied: Callable[[], float],
    target: float = float("inf"),
) -> None:
    """The two alternate, call by call, so that a slow spell of the machine touches both."""
    warm_up, timed = (5, 30) if bench.short else (500, 2_000)
    pairs = [(direct(), proxied()) for _ in range(warm_up + timed)][warm_up:]
    without, through = [it for it, _ in pairs], [it for _, it in pairs]
    added = median(through) - median(without)
    bench.report.note(f"{name}: direct, ms", spread(without))
    bench.report.note(f"{name}: through the proxy, ms", spread(through))
    bench.report.note(
        f"{name}: added to the median, ms", f"{added:.2f}" + mark_if_missed(added > target)
    )


def fsyncs(bench: Bench) -> list[float]:
    """The least that a commit can take: a block is overwritten, beside the store, and synced."""
    times = []
    with (bench.folder / "block").open("wb", buffering=0) as file:
        for _ in range(30 if bench.short else 2_000):
            began = time.perf_counter()
            os.pwrite(file.fileno(), os.urandom(4096), 0)
            os.fsync(file.fileno())
            times.append((time.perf_counter() - began) * 1000)
    return times


def check_records(report: Report, proxy: Server, writes: int) -> None:
    query = """
        SELECT COUNT(*) FROM calls JOIN audit ON seq = calls.id JOIN reads ON reads.id = calls.id
        WHERE state = 'succeeded' AND verdict = 'applied' AND path = 'memory delete_entities'
    """
    [(recorded,)], spent = rows(proxy.store, query), spending(proxy.store)
    claim = "each write has its audit entry, its call and its read"
    report.check(recorded == writes, claim, f"{recorded} of {writes}")
    expected = {"entities_lost": writes, "relations_lost": writes}
    report.check(spent == expected, "each write is counted", f"{spent} for {writes}")
    report.note("writes recorded", recorded)


def spread(times: list[float]) -> str:
    return f"{median(times):.2f} (p99 {quantiles(times, n=100, method='inclusive')[-1]:.2f})"
