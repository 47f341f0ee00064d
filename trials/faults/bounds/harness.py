"""Watching some requests from outside: what they cost a bystander, and the server's memory."""

import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from uuid import uuid4

from faults.bounds import disk
from faults.bounds.bystander import Bystander
from faults.form import Form
from rig import memory
from rig.background import repeating
from rig.bench import Bench
from rig.client import Reply, Request
from rig.report import mark_if_missed
from rig.server import Server, Settings

# The built-in policy and the default rates. As behind a proxy, a request may name its address.
AS_SHIPPED = Settings(policy=None, flags=("--trusted-proxy=127.0.0.1",), is_capped=True)

MAX_RESIDENT_MIB = 256
# In seconds: for a bystander, and for a respondent of the form that is being worked on.
SLOWEST_SUBMISSION, SLOWEST_OWN_SUBMISSION = 0.1, 1
# Each status that may refuse a request, and the seconds that it may take.
REFUSALS = {400: 3, 409: 3, 413: 3, 429: 3}
# One of many requests may wait 30 seconds for its turn before it is told that the server is busy.
REFUSALS_IN_A_CROWD = {**REFUSALS, 429: 10, 503: 35}
# In seconds, for work in proportion to a million responses.
PATIENCE = 900


@dataclass
class Watched:
    bench: Bench
    server: Server
    name: str
    bystander: Bystander
    replies: list[Reply] = field(default_factory=list)

    def send(self, request: Request) -> Reply:
        reply = self.server.send(replace(request, patience=PATIENCE))
        self.replies.append(reply)
        return reply

    def send_together(self, requests: Sequence[Request]) -> list[Reply]:
        with ThreadPoolExecutor(len(requests)) as pool:
            return list(pool.map(self.send, requests))

    def check(self, holds: bool, claim: str, evidence: object) -> None:
        self.bench.report.check(holds, f"{self.name}: {claim}", evidence)

    def note(self, figure: str, value: int | str) -> None:
        self.bench.report.note(f"{self.name}: {figure}", value)

    def check_speed(self, holds: bool, claim: str, evidence: object) -> None:
        """A short run may be of a debug build on a busy machine, so its speed fails nothing."""
        is_timed = self.bench.options.timed or not self.bench.short
        self.check(holds or not is_timed, claim, evidence)

    def review_own_respondents(self, replies: Sequence[Reply]) -> None:
        slowest = max(reply.seconds for reply in replies)
        self.note("its own respondents' slowest, ms", round(slowest * 1000))
        is_quick = slowest < SLOWEST_OWN_SUBMISSION
        self.check_speed(is_quick, "its own respondents do not wait", f"{slowest:.1f} s")

    def is_served(self, reply: Reply, in_a_crowd: bool = False) -> bool:
        """If it is not, it must be refused, quickly and with a reason."""
        if reply.status == 200:
            return True
        refusals = REFUSALS_IN_A_CROWD if in_a_crowd else REFUSALS
        self.check(reply.status in refusals, "it is served or refused", reply)
        if reply.status in refusals:
            self.check(bool(reason(reply)), "a refusal says why", reply)
            self.check_speed(reply.seconds < refusals[reply.status], "a refusal is quick", reply)
            self.note("refusal", reason(reply)[:60])
        return False


@contextmanager
def watch(bench: Bench, server: Server, name: str) -> Iterator[Watched]:
    """A server that dies is started again afterwards, so that its store can still be checked."""
    bench.report.note("memory cap", f"RLIMIT_DATA of {memory.CAP_MIB:,} MiB")
    bench.report.check(server.settings.is_capped and memory.cap_bites(), "the cap bites", "no")
    form = Form(server, f"bystander_{uuid4().hex[:8]}")
    scratch = bench.folder / "synced"
    if not bench.short:
        bench.sync_disk()
        disk.wait_until_quiet(scratch)
    if bench.options.flush_every:
        bench.report.note("the trial flushes the disk every, s", bench.options.flush_every)
    memory.reset_peak(server.process.pid)
    peak = memory.Peak(server.process.pid)
    watched = Watched(bench, server, name, Bystander(form, scratch))
    try:
        # The flushes stand in for the kernel's own, on a machine that is set to put them off.
        with (
            repeating(bench.sync_disk, bench.options.flush_every),
            repeating(peak.read, memory.READ_EVERY),
        ):
            yield watched
            # Some work goes on after its reply.
            time.sleep(0 if bench.short else 1)
    finally:
        watched.bystander.stop()
    peak.read()

    watched.note("requests", describe(watched.replies))
    watched.check(server.is_running(), "the server survives", f"exit {server.process.returncode}")
    if not server.is_running():
        server.start()
    review_bystander(watched, form)
    watched.note("peak RSS, MiB", peak.mib)
    watched.check(peak.mib < MAX_RESIDENT_MIB, f"RSS stays under {MAX_RESIDENT_MIB} MiB", peak.mib)


def review_bystander(watched: Watched, form: Form) -> None:
    replies = watched.bystander.replies()
    refused = [reply for reply in replies if reply.status != 200]
    slowest = max(reply.seconds for reply in replies)
    is_quick = slowest < SLOWEST_SUBMISSION
    watched.note("bystander's slowest, ms", f"{slowest * 1000:,.0f}" + mark_if_missed(not is_quick))
    bare = watched.bystander.slowest_synced_write
    watched.note("a bare synced write's slowest, ms", round(bare * 1000))
    watched.note("bystander refused", f"{len(refused):,} of {len(replies):,}")
    watched.check_speed(is_quick, "a bystander does not wait", f"{slowest * 1000:,.0f} ms")
    watched.check(not refused, "no bystander is refused", refused[0] if refused else "")
    thanked, stored = sum(it.status == 200 for it in watched.bystander.submissions), form.count()
    watched.check(stored >= thanked, "a bystander's answers are stored", f"{stored} of {thanked}")


def reason(refusal: Reply) -> str:
    """An envelope's message, or the first paragraph of a page."""
    if refusal.text.startswith("{"):
        return str(refusal.envelope()["message"])
    paragraph = re.search(r"<p\b[^>]*>([^<]+)", refusal.text)
    return paragraph[1] if paragraph else ""


def describe(replies: list[Reply]) -> str:
    """Their statuses, the longest time and the largest reply."""
    statuses = sorted(Counter(str(reply.status or "no reply") for reply in replies).items())
    counts = ", ".join(status + (f" ×{times}" if times > 1 else "") for status, times in statuses)
    seconds = max((reply.seconds for reply in replies), default=0)
    size = max((reply.size for reply in replies), default=0)
    return f"{counts}; {seconds:.2f} s; {size / 1024:,.1f} KiB"
