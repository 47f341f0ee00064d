"""What writers must be told while the store cannot take their writes, and once it can again."""

import time

from faults.load import MixedLoad, verify, within
from faults.writes import NOTE, Kind, Write
from rig import page
from rig.bench import Bench
from rig.client import Reply, Request
from rig.report import Report

PATIENCE = 30
# Between one writer's writes, so that a load can run for a minute and stay small.
PAUSE = 0.02

# Each status that a refusal may have, and what its message must then say.
Errors = dict[int, str]
UNAVAILABLE = {503: "database is unavailable"}


def expect_refusals(report: Report, load: MixedLoad) -> None:
    """Waits until every writer is being refused."""

    def is_refused(write: Write) -> bool:
        return len(write.replies) > 1 and not write.is_acknowledged()

    refused = within(PATIENCE, lambda: all(is_refused(lane[-1]) for lane in load.lanes))
    unharmed = [lane[-1].mark for lane in load.lanes if not is_refused(lane[-1])]
    report.check(refused, "the fault reaches every writer", unharmed)
    expect_status(report, load, "/livez", 200)


def expect_recovery(report: Report, load: MixedLoad) -> str:
    """Says how long it took until every writer, the importer included, had succeeded again."""
    began = time.monotonic()
    recovered = load.wait_for_progress(PATIENCE)
    seconds = time.monotonic() - began
    stuck = [str(lane[-1]) for lane in load.lanes if lane[-1].replies]
    report.check(recovered, "every writer succeeds again, with no restart", stuck)
    expect_status(report, load, "/readyz", 200)
    return f"{seconds:.1f}"


def expect_status(report: Report, load: MixedLoad, path: str, status: int) -> None:
    reply = load.server.send(Request(path))
    report.check(reply.status == status, f"{path} is {status}", reply)


def review(bench: Bench, load: MixedLoad, errors: Errors) -> None:
    """Goes through all that a finished load was told."""
    report, slowest = bench.report, 0.0
    report.note("writes acknowledged", sum(write.is_acknowledged() for write in load.writes()))
    for write in load.writes():
        for reply in write.replies:
            if not write.acknowledges(reply):
                review_refusal(report, write, reply, errors)
                slowest = max(slowest, reply.seconds)
    report.note("slowest refusal, s", f"{slowest:.1f}")
    report.check(slowest < PATIENCE, "no writer is left hanging", f"{slowest:.1f} s")
    verify(report, load.writes(), load.stored())
    load.resend_and_verify(report)
    bench.check_store(load.server)


def review_refusal(report: Report, write: Write, reply: Reply, errors: Errors) -> None:
    evidence = f"{write.mark}: {reply}"
    report.check(reply.status in errors, f"a refusal's status is in {list(errors)}", evidence)
    if write.kind == Kind.POST:
        report.count("browser posts refused")
        typed = {"mark": write.mark, "note": NOTE}
        is_kept = typed.items() <= page.inputs(reply.text).items()
        report.check(is_kept, "an error page holds what was typed", evidence)
    else:
        report.count("other writes refused")
        reason = errors.get(reply.status, "")
        report.check(reason in reply.text, f"an error says {reason!r}", evidence)
