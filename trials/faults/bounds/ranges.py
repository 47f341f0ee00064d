"""An owner moves nearly all of a form's responses at once: out of view, back, and out of the store."""

from collections.abc import Sequence
from typing import Any

from faults import tidying, writes
from faults.archive import NOTE_IN_RANGE, RANGE, Archive, full_size, marks_at
from faults.bounds.harness import AS_SHIPPED, Watched, watch
from faults.bounds.rewrite import is_in_files, rewrite
from faults.load import Load
from rig.bench import Bench
from rig.client import Call, commands


def run(bench: Bench) -> None:
    archive = Archive.copy(bench, full_size(bench), AS_SHIPPED)
    server, app, report = archive.server, archive.app, bench.report
    everything, rest = archive.everything, archive.outside_range
    submissions, arrived = writes.submissions(archive), set[str]()

    def move(name: str, call: Call, left_in_view: Sequence[int]) -> Any:
        # On PostgreSQL a long transaction holds up others only once these are queued behind it.
        load = Load(server, submissions, pause=0.05)
        with watch(bench, server, name) as watched, load.running():
            load.wait_for_progress(10)
            data = watched.send(commands(server.owner(), [call])).data()
            count = archive.count()
            wait_for_tidying(watched, tidying.MOVES)
        replies = [reply for write in load.writes() for reply in write.replies]
        watched.review_own_respondents(replies)
        for reply in replies:
            watched.check(reply.status == 200, "its own respondents are not refused", reply)
        arrived.update(write.mark for write in load.writes() if write.is_acknowledged())
        has_moved = 0 <= count - len(left_in_view) <= len(arrived)
        watched.check(has_moved, "it takes effect by its reply", count)
        wrong = archive.census(report) ^ (marks_at(left_in_view) | arrived)
        watched.check(not wrong, "the right ones are in view", f"{len(wrong)} differ")
        return data

    move("remove", Call("response remove", app=app, **RANGE), rest)
    move("restore", Call("response restore", app=app, **RANGE), everything)
    undo = Call("history undo", app=app, id=archive.import_id)
    undone = move("undo", undo, archive.outside_import)
    move("redo", Call("history undo", app=app, id=undone["operation"]), everything)

    report.check(is_in_files(archive, NOTE_IN_RANGE), "the files show answers", "none")
    move("erase", Call("response erase", app=app, rewriteLater=True, **RANGE), rest)
    removed = server.run(Call("response list", app=app, removed=True))
    report.check(not removed, "erase: none is left among the removed", removed[:1])
    rewrite(bench, archive, NOTE_IN_RANGE)
    bench.check_store(server)


def purge(bench: Bench) -> None:
    archive = Archive.copy(bench, full_size(bench), AS_SHIPPED)
    server, app, report = archive.server, archive.app, bench.report
    report.check(is_in_files(archive, NOTE_IN_RANGE), "the files show answers", "none")
    with watch(bench, server, "trash") as watched:
        watched.send(commands(server.owner(), [Call("app remove", app=app)])).data()
    with watch(bench, server, "purge") as watched:
        call = Call("app purge", app=app, rewriteLater=True)
        watched.send(commands(server.owner(), [call])).data()
        watched.check(archive.is_gone(), "the app is gone by its reply", "it is found")
        wait_for_tidying(watched, tidying.PURGES)
    rewrite(bench, archive, NOTE_IN_RANGE)
    bench.check_store(server)


def wait_for_tidying(watched: Watched, table: str) -> None:
    seconds = tidying.wait_for_end(watched.server.store, table)
    watched.note("tidying after the reply, s", f"{seconds:.1f}")
