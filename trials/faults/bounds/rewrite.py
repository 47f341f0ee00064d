"""The rewrite of the database's files that ends an erasure."""

import subprocess
import time
from contextlib import closing
from dataclasses import replace
from http.client import HTTPConnection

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
    emptied."""
    report = bench.report
    if bench.short:
        report.skip("it waits for minutes of upkeep")
        return
    archive = Archive.copy(bench, full_size(bench), AS_SHIPPED)
    server, folder = archive.server, archive.server.store.folder
    sent = server.send(Request.json(archive.link, {"answers": {"note": SECRET}})).data()
    report.check(is_in_files(archive, SECRET), "the files show the answer", "they do not")
    size = (folder / "formgate.db").stat().st_size
    report.note("the store, MiB", size >> 20)

    export, logs = archive.export(), list[int]()
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=UPKEEP)) as connection:
        connection.request("GET", export.path, headers=export.headers)
        download = connection.getresponse()
        lines = download.read(1 << 16).count(b"\n")
        server.run(Call("response erase", app=archive.app, id=sent["id"]))
        for _ in range(2 * UPKEEP + 30):
            logs.append((folder / "formgate.db-wal").stat().st_size)
            # Enough that the reader is not dropped, and too little to finish.
            lines += download.read(1 << 18).count(b"\n")
            time.sleep(1)
        report.check(is_in_files(archive, SECRET), "the read is still open", "the answer is gone")
        lines += download.read().count(b"\n")

    report.note("the log after the erasure, MiB", logs[0] >> 20)
    report.note("the log after two passes of upkeep, MiB", max(logs) >> 20)
    report.check(max(logs) < 1.5 * size, "the store is rewritten once", f"{max(logs) >> 20} MiB")
    # It also has its heading, and the response that was erased after it began.
    report.check(lines == len(archive.everything) + 2, "the export is whole", f"{lines} lines")
    is_clean = within(UPKEEP + 30, lambda: not is_in_files(archive, SECRET))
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
