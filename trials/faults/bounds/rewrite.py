"""The rewrite of the database's files that ends an erasure."""

import subprocess
import time
from contextlib import closing
from dataclasses import replace

from faults.archive import Archive, full_size
from faults.bounds.harness import AS_SHIPPED, PATIENCE
from faults.form import Form
from faults.load import within
from rig.bench import Bench
from rig.client import Call, Request, commands
from rig.stores import Postgres

# The server's upkeep runs once in this many seconds.
UPKEEP = 60
SECRET = "Written by someone who wants it erased"


def once(bench: Bench) -> None:
    """On SQLite each rewrite adds the whole store to the log, which an open read keeps from being
    emptied. The read is the trial's own, as a backup's would be."""
    archive = Archive.copy(bench, full_size(bench), AS_SHIPPED)
    server, store, report = archive.server, archive.server.store, bench.report
    sent = server.send(Request.json(archive.link, {"answers": {"note": SECRET}})).data()
    report.check(is_in_files(archive, SECRET), "the files show the answer", "they do not")

    def size_of(file: str) -> int:
        return (store.folder / file).stat().st_size

    size, passes = size_of("formgate.db"), 1 if bench.short else 2
    with closing(store.reader()) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT COUNT(*) FROM apps").fetchall()
        erase = commands(server.owner(), [Call("response erase", app=archive.app, id=sent["id"])])
        server.send(replace(erase, patience=PATIENCE)).data()
        first = size_of("formgate.db-wal")
        time.sleep(passes * UPKEEP + 15)
        last = size_of("formgate.db-wal")
        report.check(is_in_files(archive, SECRET), "the read is still open", "the answer is gone")

    report.note("the store, KiB", size >> 10)
    report.note("the log after the erasure, KiB", first >> 10)
    report.note("passes of upkeep", passes)
    report.note("the log after them, KiB", last >> 10)
    report.check(last < 1.5 * size, "the store is rewritten once", f"a log of {last >> 10:,} KiB")
    is_clean = within(2 * UPKEEP, lambda: not is_in_files(archive, SECRET), every=1)
    report.check(is_clean, "the answer leaves the files once the read has ended", "it is there")
    bench.check_store(server)


def rewrite(bench: Bench, form: Form, erased: str) -> None:
    """Runs the rewrite that an erasure left for later."""
    request = commands(form.server.owner(), [Call("store rewrite")])
    reply = form.server.send(replace(request, patience=PATIENCE))
    bench.report.check(reply.status == 200, "`store rewrite` succeeds", reply)
    bench.report.note("`store rewrite`, s", f"{reply.seconds:.1f}")
    bench.report.check(not is_in_files(form, erased), "what was erased leaves the files", erased)


def is_in_files(form: Form, text: str) -> bool:
    """PostgreSQL's own log is beyond an erasure's reach, so only its tables are searched."""
    store = form.server.store
    folder = store.folder
    if isinstance(store, Postgres):
        store.sql("CHECKPOINT")
        folder /= "base"
    return subprocess.run(["grep", "-rqsF", text, folder], check=False).returncode == 0
