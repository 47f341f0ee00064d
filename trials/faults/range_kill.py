"""SIGKILL while a large range of responses is removed, restored or erased, or its import undone."""

import random
import shutil
import time
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from faults import writes
from faults.archive import RANGE, Archive, marks_at
from faults.load import Load, within
from rig.bench import Bench
from rig.client import NO_REPLY, Call, Reply, Request, commands
from rig.server import Settings

PATIENCE = 120
ACKNOWLEDGED = "kills after the reply"
MID_TIDYING = "kills after it took effect, before the reply"
TOO_EARLY = "kills before it took effect"


@dataclass
class Move:
    name: str
    call: Call
    # The places in view, before and after.
    before: Sequence[int]
    after: Sequence[int]
    # Once it has succeeded.
    operation: str = ""

    def request(self, archive: Archive) -> Request:
        request = commands(archive.server.owner(), [self.call])
        return request.with_header("Idempotency-Key", self.name)


def run(bench: Bench) -> None:
    report, moments = bench.report, random.Random(bench.options.seed)
    size, rounds = (5_000, 1) if bench.short else (100_000, 8)
    for figure in [TOO_EARLY, MID_TIDYING, ACKNOWLEDGED]:
        report.count(figure, 0)
    timing = Archive.copy(bench, size, Settings(bench.policy), "timing")
    seconds = {move.name: finish(timing, move).seconds for move in moves(timing)}
    discard(timing)

    for number in range(rounds):
        archive = Archive.copy(bench, size, Settings(bench.policy), f"round{number}")
        kills = Kills(bench, archive)
        for move in moves(archive):
            # Every other round waits for the move to show, and so aims at its tidying.
            is_aimed = number % 2 == 0
            delay = moments.uniform(0, seconds[move.name] * (0.5 if is_aimed else 1.2))
            kills.interrupt(move, delay, is_aimed)
        discard(archive)
    report.check(report.figures[MID_TIDYING] != 0, "some kills land in the tidying", "none did")


def moves(archive: Archive) -> Generator[Move, None, None]:
    """Each must be finished before the next is asked for."""
    app, everything = archive.app, archive.everything
    rest, earlier = archive.outside_range, archive.outside_import
    yield Move("remove", Call("response remove", app=app, **RANGE), everything, rest)
    yield Move("restore", Call("response restore", app=app, **RANGE), rest, everything)
    undo = Move("undo", Call("history undo", app=app, id=archive.import_id), everything, earlier)
    yield undo
    yield Move("redo", Call("history undo", app=app, id=undo.operation), earlier, everything)
    erase = Call("response erase", app=app, rewriteLater=True, **RANGE)
    yield Move("erase", erase, everything, rest)


class Kills:
    """Kills one archive's server, while people go on answering that same form."""

    def __init__(self, bench: Bench, archive: Archive) -> None:
        self._bench = bench
        self._archive = archive
        self._submissions = writes.submissions(archive)
        self._sent: list[writes.Write] = []

    def interrupt(self, move: Move, delay: float, is_aimed: bool) -> None:
        archive, report = self._archive, self._bench.report
        reply = self._kill_during(move, delay, is_aimed)
        archive.server.start()
        report.check(reply.status in (200, NO_REPLY), "only the kill makes it fail", reply)

        in_view = self._imported_in_view()
        has_moved = in_view == marks_at(move.after)
        evidence = f"{move.name} left {len(in_view):,} in view"
        if reply.status == 200:
            report.check(has_moved, "what was acknowledged is wholly done", evidence)
            report.count(ACKNOWLEDGED)
        else:
            is_whole = has_moved or in_view == marks_at(move.before)
            report.check(is_whole, "a range is wholly in view or wholly out of it", evidence)
            report.count(MID_TIDYING if has_moved else TOO_EARLY)
        self._bench.check_store(archive.server)

        finish(archive, move)
        is_done = self._imported_in_view() == marks_at(move.after)
        report.check(is_done, "sent again, it is wholly done", move.name)

    def _kill_during(self, move: Move, delay: float, is_aimed: bool) -> Reply:
        archive, server = self._archive, self._archive.server
        request, before = move.request(archive), archive.count()
        half = abs(len(move.before) - len(move.after)) / 2
        load = Load(server, self._submissions, pause=0.01)
        with load.running(), ThreadPoolExecutor() as pool:
            sending = pool.submit(insist, archive, request)
            if is_aimed:
                within(PATIENCE, lambda: sending.done() or abs(archive.count() - before) > half)
            time.sleep(delay)
            self._bench.report.check(server.is_running(), "it runs until it is killed", move.name)
            load.stop()
            server.kill()
        self._sent += load.writes()
        acknowledged = sum(write.is_acknowledged() for write in load.writes())
        self._bench.report.count("submissions acknowledged", acknowledged)
        return sending.result()

    def _imported_in_view(self) -> set[str]:
        marks = self._archive.census(self._bench.report)
        lost = {write.mark for write in self._sent if write.is_acknowledged()} - marks
        self._bench.report.check(not lost, "no acknowledged submission is lost", sorted(lost)[:3])
        return marks - {write.mark for write in self._sent}


def finish(archive: Archive, move: Move) -> Reply:
    reply = insist(archive, move.request(archive))
    move.operation = reply.data()["operation"]
    return reply


def insist(archive: Archive, request: Request) -> Reply:
    """A move may be turned away while the one before it is still being tidied."""
    deadline = time.monotonic() + PATIENCE
    while (reply := archive.server.send(request)).status in (409, 503):
        if time.monotonic() > deadline:
            break
        time.sleep(0.1)
    return reply


def discard(archive: Archive) -> None:
    archive.server.kill()
    archive.server.store.close()
    shutil.rmtree(archive.server.store.folder)
