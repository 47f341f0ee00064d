"""What PostgreSQL has to send for an owner's summary, which quotes a few of the newest texts."""

from dataclasses import replace
from statistics import median

from faults import archive
from faults.archive import Archive, full_size
from faults.bounds.harness import AS_SHIPPED, watch
from rig.bench import Bench
from rig.client import Call, Request, commands

SMALL = 200
# Longer ids and counts take a few more bytes.
MAX_GROWTH = 1.25


def run(bench: Bench) -> None:
    large = Archive.copy(bench, full_size(bench), AS_SHIPPED)
    server, report = large.server, bench.report
    archive.fill("small", SMALL, server)
    sizes = {"small": archive.EARLIER + SMALL, large.app: len(large.everything)}

    def summary(app: str) -> Request:
        return commands(server.owner(), [Call("response summary", app=app)])

    for app, size in sizes.items():
        counted = server.send(summary(app)).data()["results"][0]
        quoted = counted["fields"][0]["recent"]
        report.check(counted["responses"] == size, "it counts them all", counted["responses"])
        report.check(f"r{size - 1}" in quoted, "it quotes the newest text", quoted)
    with watch(bench, server, "a warm summary") as watched:
        watched.send(summary(large.app)).data()

    relay = bench.relay(server.store)
    server.restart(replace(AS_SHIPPED, database_url=relay.url))

    def bytes_for(app: str) -> int:
        relay.take_traffic()
        server.send(summary(app)).data()
        return relay.take_traffic().bytes_from_postgres

    # The median leaves out a first summary, and one that the node's own polling coincides with.
    sent = {app: median(bytes_for(app) for _ in range(5)) for app in sizes}
    for app, size in sizes.items():
        report.note(f"bytes from PostgreSQL at {size:,}", round(sent[app]))
    report.check(sent["small"] > 0, "the relay sees the traffic", sent)
    report.check(sent[large.app] <= MAX_GROWTH * sent["small"], "the bytes do not grow", sent)
