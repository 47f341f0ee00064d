"""A large export while more responses arrive: to a reader that keeps up, one that pauses, and one
that stops."""

import csv
import time
from collections import Counter
from http.client import HTTPConnection, HTTPException

from faults import writes
from faults.form import Form
from faults.load import Load
from rig.bench import Bench
from rig.client import Call
from rig.report import Report

IMPORTS = 10
# Under the size of the file, so that a server which gathers it in memory fails.
MAX_GROWTH_MIB = 16
# The server drops a reader after a minute.
GIVEN_UP_AFTER = 75


def run(bench: Bench) -> None:
    server, report = bench.server(), bench.report
    rows, width, pause = (12_000, 2_000, 1) if bench.short else (1_000_000, 100, 30)
    form = Form(server, "big")
    imported = fill(form, rows, "x" * width)
    report.note("responses imported", len(imported))
    # A new process, whose peak owes nothing to the imports, nor to hashing a password.
    server.sign_in()
    server.restart()

    load = Load(server, writes.submissions(form), pause=0.01)
    with load.running():
        load.wait_for_progress(10)
        before = server.peak_mib()
        stopped = None if bench.short else Download(form, load)

        steady = Download(form, load)
        steady.verify(report, imported)
        report.note("file, MiB", steady.size >> 20)
        report.note("seconds to export it", f"{time.monotonic() - steady.began:.1f}")

        paused = Download(form, load)
        # The snapshot has this response still, though the server has yet to send it.
        server.run(Call("response remove", app=form.app, id=str(rows)))
        time.sleep(pause)
        paused.verify(report, imported)

        if stopped:
            time.sleep(max(0, stopped.began + GIVEN_UP_AFTER - time.monotonic()))
            report.check(stopped.is_cut_short(), "a reader that stops is dropped", "it got it all")

    after = server.peak_mib()
    report.note("peak RSS before, MiB", before)
    report.note("peak RSS after, MiB", after)
    report.check(after - before <= MAX_GROWTH_MIB, "memory is flat", f"{before} to {after} MiB")
    for write in load.writes():
        report.check(write.acknowledges(write.replies[0]), "submissions go on", write)
    bench.check_store(server)


def fill(form: Form, rows: int, note: str) -> set[str]:
    """Returns the marks of the responses."""
    marks: set[str] = set()
    series = writes.imports(form, form.server.token("writer"), rows // IMPORTS, note)
    for _ in range(IMPORTS):
        write = next(series)
        if not write.send(form.server):
            raise RuntimeError(f"an import failed: {write}")
        marks.update(trace.split()[1] for trace in write.traces)
    return marks


class Download:
    """An export whose first bytes have come, and so whose snapshot has been taken."""

    def __init__(self, form: Form, load: Load) -> None:
        self._load = load
        self._earlier = {write.mark for write in load.writes() if write.is_acknowledged()}
        self.began = time.monotonic()
        request = form.export()
        connection = HTTPConnection("127.0.0.1", form.server.port, timeout=60)
        connection.request("GET", request.path, headers=request.headers)
        self._response = connection.getresponse()
        self._heading = self._response.readline().decode("utf-8-sig").strip().split(",")
        self._started_at = time.monotonic()
        self.size = 0

    def verify(self, report: Report, imported: set[str]) -> None:
        """Reads the rest, which must be the form as it was at one moment."""
        file = self._response.read()
        self.size, column = len(file), self._heading.index("mark")
        later = {it.mark for it in self._load.writes() if it.replies[0].sent_at > self._started_at}
        marks = Counter(row[column] for row in csv.reader(file.decode().splitlines()))
        missing = (imported | self._earlier) - marks.keys()
        leaked, repeats = later & marks.keys(), marks.total() - len(marks)
        report.check(not missing, "it has every earlier response", sorted(missing)[:3])
        report.check(not repeats, "it has none twice", f"{repeats} repeats")
        report.check(not leaked, "it has no later response", sorted(leaked)[:3])
        report.check(bool(later), "responses arrive during an export", "none did")
        report.count("responses that arrived during exports", len(later))

    def is_cut_short(self) -> bool:
        """Whether it ends in an error, so that a part cannot be taken for the whole."""
        try:
            self._response.read()
        except (HTTPException, ConnectionError):
            return True
        return False
