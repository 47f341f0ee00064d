"""On PostgreSQL, something outside the node holds one app's locks and does not let go."""

import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from itertools import islice

from faults import writes
from faults.bounds import room
from faults.bounds.harness import AS_SHIPPED, watch
from faults.form import Form
from faults.load import verify, within
from faults.writes import Write
from rig.bench import Bench
from rig.client import Call, Request, commands
from rig.relay import Relay
from rig.server import Server
from rig.stores import Postgres

# Respondents of the app that is stuck. They are more than a node has connections, or workers.
CROWD = 150
# In seconds. It is less than any timeout that would end the stall, or a wait behind it.
PROBE_PATIENCE = 8


def locked_app(bench: Bench) -> None:
    server = bench.server(settings=AS_SHIPPED)
    form = Form(server, "stuck")
    sent = endure(bench, form, "a locked row", row_locked(form))
    verify(bench.report, sent, form.traces())
    bench.check_store(server)


def hung_node(bench: Bench) -> None:
    """A second node hangs as it commits a submission, and then an edit, which also holds the audit
    log's lock."""
    server = bench.server(settings=AS_SHIPPED)
    relay = bench.relay(server.store)
    other = bench.node(server.store, replace(AS_SHIPPED, database_url=relay.url))
    for kind in ("submission", "edit"):
        form = Form(server, f"stuck_{kind}")
        write = next(writes.edits(form, server.owner()) if kind == "edit" else writes.posts(form))
        sent = endure(bench, form, f"a hung {kind}", hung_at_commit(relay, other, write))
        verify(bench.report, [write, *sent], form.traces())
    bench.check_store(server)


def endure(bench: Bench, form: Form, name: str, stall: AbstractContextManager[None]) -> list[Write]:
    """Returns what was sent to the form that is stuck."""
    server, seconds = form.server, 2 if bench.short else 20
    other, locked = (
        Form(server, f"{form.app}_other"),
        room.locked_form(server, f"{form.app}_locked"),
    )
    edit = commands(server.token("agent"), [Call("app update", app=form.app, name="Renamed")])
    probes = [next(writes.submissions(other)).request, room.unlock(locked), Request("/readyz")]
    *crowd, afterwards = islice(writes.submissions(form), CROWD + 1)

    with watch(bench, server, name) as watched, ThreadPoolExecutor(CROWD + 4) as pool:
        with stall:
            ends_at = time.monotonic() + seconds
            answering = [pool.submit(write.send, server) for write in crowd]
            pool.submit(server.send, edit)
            time.sleep(1)
            is_stuck = not any(it.done() and it.result() for it in answering)
            submitted, unlocked, ready = pool.map(
                server.send, [replace(probe, patience=PROBE_PATIENCE) for probe in probes]
            )
            time.sleep(max(0, ends_at - time.monotonic()))
        pool.shutdown()
        watched.replies += [write.replies[0] for write in crowd]

    watched.note("/readyz meanwhile", ready.status)
    watched.check(is_stuck, "the stall reaches its own app", "a submission to it was taken")
    watched.check(submitted.status == 200, "another app takes a submission meanwhile", submitted)
    watched.check(room.is_let_in(unlocked), "another form can be unlocked meanwhile", unlocked)
    for write in crowd:
        watched.check(write.replies[0].status in (200, 503), "its own wait, or get a 503", write)
    watched.check(afterwards.send(server), "the app takes responses afterwards", afterwards)
    return [*crowd, afterwards]


@contextmanager
def row_locked(form: Form) -> Iterator[None]:
    cluster = form.server.store
    assert isinstance(cluster, Postgres)
    pipe = subprocess.PIPE
    with subprocess.Popen(cluster.psql(), stdin=pipe, stdout=pipe, text=True) as psql:
        assert psql.stdin and psql.stdout
        lock = f"BEGIN; SELECT id FROM formgate.apps WHERE id = '{form.app}' FOR UPDATE; \\echo"
        print(lock, file=psql.stdin, flush=True)
        if psql.stdout.readline().strip() != form.app:
            raise RuntimeError("psql did not lock the app's row")
        yield


@contextmanager
def hung_at_commit(relay: Relay, node: Server, write: Write) -> Iterator[None]:
    cluster = node.store
    assert isinstance(cluster, Postgres)
    writers = "SELECT COUNT(*) FROM pg_stat_activity WHERE backend_xid IS NOT NULL"
    with ThreadPoolExecutor() as pool:
        relay.stall_commits()
        try:
            pool.submit(write.send, node)
            if not (relay.has_stalled.wait(10) and within(10, lambda: cluster.sql(writers) != "0")):
                raise RuntimeError("the node did not hang inside a write")
            yield
        finally:
            relay.resume()
