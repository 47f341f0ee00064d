"""An owner moves nearly all of a form's responses at once: out of view, back, and out of the store."""

from collections.abc import Iterable
from typing import Any

from faults.archive import NOTE_IN_RANGE, RANGE, Archive, full_size, marks_at
from faults.bounds.harness import AS_SHIPPED, watch
from faults.bounds.rewrite import is_in_files, rewrite
from rig.bench import Bench
from rig.client import Call, commands


def run(bench: Bench) -> None:
    archive = Archive.copy(bench, full_size(bench), AS_SHIPPED)
    app = archive.app

    def move(name: str, call: Call, left_in_view: Iterable[int]) -> Any:
        data = watched_call(bench, archive, name, call)
        wrong = archive.census(bench.report) ^ marks_at(left_in_view)
        bench.report.check(not wrong, f"{name}: the right ones are in view", f"{len(wrong)} differ")
        return data

    move("remove", Call("response remove", app=app, **RANGE), archive.outside_range)
    move("restore", Call("response restore", app=app, **RANGE), archive.everything)
    undone = move(
        "undo", Call("history undo", app=app, id=archive.import_id), archive.outside_import
    )
    move("redo", Call("history undo", app=app, id=undone["operation"]), archive.everything)

    bench.report.check(is_in_files(archive, NOTE_IN_RANGE), "the files show answers", "none")
    move(
        "erase", Call("response erase", app=app, rewriteLater=True, **RANGE), archive.outside_range
    )
    removed = archive.server.run(Call("response list", app=app, removed=True))
    bench.report.check(not removed, "erase: none is left among the removed", removed[:1])
    rewrite(bench, archive, NOTE_IN_RANGE)
    bench.check_store(archive.server)


def purge(bench: Bench) -> None:
    archive = Archive.copy(bench, full_size(bench), AS_SHIPPED)
    server, app, report = archive.server, archive.app, bench.report
    report.check(is_in_files(archive, NOTE_IN_RANGE), "the files show answers", "none")
    watched_call(bench, archive, "trash", Call("app remove", app=app))
    watched_call(bench, archive, "purge", Call("app purge", app=app, rewriteLater=True))

    reads = ["app use", "app restore", "response list", "response summary"]
    requests = [commands(server.owner(), [Call(command, app=app)]) for command in reads]
    for reply in map(server.send, [*requests, archive.export()]):
        report.check(reply.status == 404, "the app is gone", reply)
    rewrite(bench, archive, NOTE_IN_RANGE)
    bench.check_store(server)


def watched_call(bench: Bench, archive: Archive, name: str, call: Call) -> Any:
    with watch(bench, archive.server, name) as watched:
        reply = watched.send(commands(archive.server.owner(), [call]))
    return reply.data()
