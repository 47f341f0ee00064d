"""SIGKILL while a large range of responses is removed, restored or erased, its import undone, or
its app purged."""

import random
import shutil
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace

from faults import tidying, writes
from faults.archive import RANGE, Archive, full_size, marks_at
from faults.form import Form
from faults.load import Load, verify, within
from rig.bench import Bench
from rig.client import NO_REPLY, Call, Reply, Request, commands
from rig.server import Settings

TOO_EARLY = "kills before it took effect"
MID_TIDYING = "kills in the middle of its tidying"
TOO_LATE = "kills after its tidying"
# For when every kill has missed the tidying, which is brief in a short run.
SPARE_ROUNDS = 5


@dataclass
class Step:
    name: str
    call: Call
    # The places in view, before and after.
    before: Sequence[int]
    after: Sequence[int]
    table: str = tidying.MOVES
    # Once it has succeeded.
    operation: str = ""

    def request(self, archive: Archive) -> Request:
        request = commands(archive.server.owner(), [self.call])
        return replace(request, patience=tidying.PATIENCE).with_header("Idempotency-Key", self.name)

    def finish(self, archive: Archive) -> float:
        """Returns the seconds until its tidying had ended."""
        reply = archive.server.send(self.request(archive))
        self.operation = reply.data()["operation"]
        return reply.seconds + tidying.wait_for_end(archive.server.store, self.table)


def run(bench: Bench) -> None:
    report = bench.report
    for figure in [TOO_EARLY, MID_TIDYING, TOO_LATE]:
        report.count(figure, 0)
    with new_archive(bench) as archive:
        seconds = {step.name: step.finish(archive) for step in moves(archive)}
    with new_archive(bench) as archive:
        seconds["purge"] = trash(archive).finish(archive)

    killer = Killer(bench, seconds)
    scenarios = {tidying.MOVES: interrupt_moves, tidying.PURGES: interrupt_purge}
    for table, interrupt in scenarios.items():
        rounds = 1 if bench.short else 8
        for number in range(rounds + SPARE_ROUNDS):
            if number >= rounds and table in killer.tables_hit:
                break
            # Every other round aims at the tidying, and the rest at any moment.
            killer.is_aiming = number % 2 == 0 or number >= rounds
            with new_archive(bench) as archive:
                interrupt(bench, killer, archive)
        report.check(table in killer.tables_hit, f"a kill lands in tidying {table}", "none did")


@contextmanager
def new_archive(bench: Bench) -> Iterator[Archive]:
    archive = Archive.copy(bench, full_size(bench, usual=100_000), Settings(bench.policy))
    yield archive
    archive.server.kill()
    archive.server.store.close()
    shutil.rmtree(archive.server.store.folder)


def moves(archive: Archive) -> Iterator[Step]:
    """Each must be finished before the next is asked for."""
    app, everything = archive.app, archive.everything
    rest, earlier = archive.outside_range, archive.outside_import
    yield Step("remove", Call("response remove", app=app, **RANGE), everything, rest)
    yield Step("restore", Call("response restore", app=app, **RANGE), rest, everything)
    undo = Step("undo", Call("history undo", app=app, id=archive.import_id), everything, earlier)
    yield undo
    yield Step("redo", Call("history undo", app=app, id=undo.operation), earlier, everything)
    erase = Call("response erase", app=app, rewriteLater=True, **RANGE)
    yield Step("erase", erase, everything, rest)


def trash(archive: Archive) -> Step:
    """Moves the app to the trash, and returns its purge."""
    archive.server.run(Call("app remove", app=archive.app))
    purge = Call("app purge", app=archive.app, rewriteLater=True)
    return Step("purge", purge, archive.everything, [], tidying.PURGES)


class Killer:
    def __init__(self, bench: Bench, seconds: dict[str, float]) -> None:
        """`seconds` is how long each step takes when it is left alone."""
        self._bench = bench
        self._seconds = seconds
        self._moments = random.Random(bench.options.seed)
        self.is_aiming = False
        self.tables_hit: set[str] = set()

    def interrupt(self, archive: Archive, step: Step, load: Load) -> tuple[Reply, bool]:
        """Kills the server and starts it again. Returns the step's reply, and whether the kill
        left its tidying unfinished."""
        server, report, request = archive.server, self._bench.report, step.request(archive)

        def is_tidying() -> bool:
            return tidying.is_under_way(server.store, step.table)

        with load.running(), ThreadPoolExecutor() as pool:
            load.wait_for_progress(10)
            sending = pool.submit(server.send, request)
            if self.is_aiming:
                within(tidying.PATIENCE, lambda: sending.done() or is_tidying())
            time.sleep(self._delay(step))
            report.check(server.is_running(), "it runs until it is killed", step.name)
            load.stop()
            server.kill()
        if was_tidying := is_tidying():
            self.tables_hit.add(step.table)
        server.start()
        reply = sending.result()
        report.check(reply.status in (200, NO_REPLY), "only the kill makes it fail", reply)
        report.count("submissions acknowledged", sum(it.is_acknowledged() for it in load.writes()))
        return reply, was_tidying

    def _delay(self, step: Step) -> float:
        if not self.is_aiming:
            return self._moments.uniform(0, 1.2 * self._seconds[step.name])
        # The machine's speed drifts, so no kill waits until one has landed.
        if step.table not in self.tables_hit:
            return 0
        return self._moments.uniform(0, 0.5 * self._seconds[step.name])


def interrupt_moves(bench: Bench, killer: Killer, archive: Archive) -> None:
    """People go on answering the form whose responses are moved."""
    server, report = archive.server, bench.report
    submissions, sent = writes.submissions(archive), list[writes.Write]()

    def imported_in_view() -> set[str]:
        marks = archive.census(report)
        lost = {write.mark for write in sent if write.is_acknowledged()} - marks
        report.check(not lost, "no acknowledged submission is lost", sorted(lost)[:3])
        return marks - {write.mark for write in sent}

    for step in moves(archive):
        load = Load(server, submissions, pause=0.01)
        reply, was_tidying = killer.interrupt(archive, step, load)
        sent += load.writes()
        in_view = imported_in_view()
        has_moved = in_view == marks_at(step.after)
        evidence = f"{step.name} left {len(in_view):,} in view"
        is_whole = has_moved or in_view == marks_at(step.before)
        report.check(is_whole, "a range is wholly in view or wholly out of it", evidence)
        recover(bench, archive, step, reply, was_tidying, has_moved)
        is_done = imported_in_view() == marks_at(step.after)
        report.check(is_done, "sent again, it is wholly done", step.name)
    rows = server.store.rows_in("responses")
    report.check(rows == archive.count(), "no erased row is left", f"{rows:,} rows")


def interrupt_purge(bench: Bench, killer: Killer, archive: Archive) -> None:
    """People go on answering another form."""
    server, report = archive.server, bench.report
    other, step = Form(server, "other"), trash(archive)
    load = Load(server, writes.submissions(other), pause=0.01)
    reply, was_tidying = killer.interrupt(archive, step, load)
    is_gone = archive.is_gone()
    if not is_gone:
        server.run(Call("app restore", app=archive.app))
        is_whole = archive.census(report) == marks_at(step.before)
        report.check(is_whole, "an app is purged or is whole", "some responses are missing")
        trash(archive)
    recover(bench, archive, step, reply, was_tidying, is_gone)
    report.check(archive.is_gone(), "sent again, it is wholly done", step.name)
    verify(report, load.writes(), other.traces())
    rows = server.store.rows_in("responses")
    report.check(rows == other.count(), "no purged row is left", f"{rows:,} rows")


def recover(
    bench: Bench, archive: Archive, step: Step, reply: Reply, was_tidying: bool, has_effect: bool
) -> None:
    """The new server must finish the tidying unasked. The step is then sent again."""
    report = bench.report
    if reply.status == 200 or was_tidying:
        report.check(has_effect, "what was acknowledged or begun is in effect", step.name)
    if was_tidying:
        report.count(MID_TIDYING)
    else:
        report.count(TOO_LATE if has_effect else TOO_EARLY)
    bench.check_store(archive.server)
    tidying.wait_for_end(archive.server.store, step.table)
    step.finish(archive)
    bench.check_store(archive.server)
