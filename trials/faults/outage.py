"""PostgreSQL is stopped under load, in each of its two abrupt ways, and started again."""

from faults import refusals
from faults.load import MixedLoad
from rig.bench import Bench
from rig.stores import Postgres


def run(bench: Bench) -> None:
    server, report = bench.server(), bench.report
    cluster = server.store
    assert isinstance(cluster, Postgres)
    load, recoveries = MixedLoad(server, "outage", refusals.PAUSE), []
    with load.running():
        refusals.expect_recovery(report, load)
        for mode in ["fast", "immediate"] * (1 if bench.short else 5):
            cluster.stop(mode)
            report.count(f"{mode} stops")
            refusals.expect_refusals(report, load)
            refusals.expect_status(report, load, "/readyz", 503)
            cluster.start()
            recoveries.append(refusals.expect_recovery(report, load))
    report.note("slowest recovery, s", max(recoveries, key=float))
    refusals.review(bench, load, refusals.UNAVAILABLE)
