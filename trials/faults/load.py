"""Writers that run side by side, and the comparison of what they were told with what is stored."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from faults import writes
from faults.form import Form, request_traces
from faults.writes import Series, Write
from rig.report import Report
from rig.server import Server

IMPORT_ROWS = 3_000
RETRY_AFTER = 0.2


class Load:
    """A writer for each series, who sends each write until it is acknowledged."""

    def __init__(self, server: Server, *series: Series, pause: float = 0) -> None:
        self.server = server
        self.lanes: list[list[Write]] = [[] for _ in series]
        self._series = series
        self._pause = pause
        self._stopped = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        with ThreadPoolExecutor(len(self.lanes)) as pool:
            writers = pool.map(self._write, self._series, self.lanes)
            try:
                yield
            finally:
                self.stop()
            list(writers)

    def stop(self) -> None:
        """Nothing more is sent, though what is under way goes on."""
        self._stopped.set()

    def writes(self) -> list[Write]:
        return [write for lane in self.lanes for write in lane if write.replies]

    def wait_for_progress(self, seconds: float) -> bool:
        """Whether every writer gets past the write that it is at now."""
        lengths = [(lane, max(len(lane), 1)) for lane in self.lanes]
        return within(seconds, lambda: all(len(lane) > was for lane, was in lengths))

    def _write(self, series: Series, lane: list[Write]) -> None:
        for write in series:
            lane.append(write)
            if self._stopped.wait(self._pause):
                return
            while not write.send(self.server):
                if self._stopped.wait(RETRY_AFTER):
                    return


class MixedLoad(Load):
    """Every kind of write at once, with apps and tokens of its own."""

    def __init__(self, server: Server, name: str, pause: float = 0) -> None:
        # Approvals have an app apart, where no other edit can make them stale.
        self._forms = busy, guarded = Form(server, name), Form(server, f"{name}_held")
        self._asker, writer = server.token("asker"), server.token("writer")
        super().__init__(
            server,
            writes.posts(busy),
            writes.submissions(busy),
            writes.edits(busy, writer),
            writes.imports(busy, writer, IMPORT_ROWS),
            writes.approvals(guarded, self._asker, server.owner()),
            pause=pause,
        )

    def stored(self) -> Counter[str]:
        traces = request_traces(self.server, self._asker)
        for form in self._forms:
            traces.update(form.traces())
        return traces

    def resend_and_verify(self, report: Report) -> None:
        """Sends each writer's last two writes again, so that acknowledged ones are among them."""
        for lane in self.lanes:
            for write in [write for write in lane if write.replies][-2:]:
                report.check(write.send(self.server), "a write can be sent again", write)
        verify(report, self.writes(), self.stored())


def verify(report: Report, sent: list[Write], stored: Counter[str]) -> None:
    for write in sent:
        copies = write.copies(stored)
        evidence = "" if copies == {1} else f"{copies} copies of the parts of {write}"
        if write.is_acknowledged():
            report.check(copies == {1}, "an acknowledged write is there once", evidence)
        else:
            report.check(copies in ({0}, {1}), "any other is whole or absent", evidence)
    strays = stored.keys() - {trace for write in sent for trace in write.traces}
    report.check(not strays, "nothing is there that was not sent", sorted(strays)[:3])


def within(seconds: float, condition: Callable[[], bool], every: float = 0.01) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(every)
    return True
