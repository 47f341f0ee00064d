"""A field that already has a great many answers is made unique."""

import time

from faults.archive import Archive, full_size
from faults.bounds.harness import AS_SHIPPED, PATIENCE, Watched, watch
from rig.bench import Bench
from rig.client import Call, Reply, Request, commands


def run(bench: Bench) -> None:
    archive = Archive.copy(bench, full_size(bench), AS_SHIPPED)
    server, size = archive.server, len(archive.everything)
    edit = commands(
        server.token("agent"), [Call("form update", app=archive.app, id="mark", unique=True)]
    )
    with watch(bench, server, "--unique") as watched:
        edited = watched.send(edit)
        watched.check(edited.status == 200, "the edit applies", edited)
        # An index that is still being built would have the newest answer last, or the oldest.
        began = time.monotonic()
        repeats = [submit(watched, archive, f"r{size - 1}")]
        watched.note("until the form answers again, ms", round((time.monotonic() - began) * 1000))
        repeats += [submit(watched, archive, f"r{place}") for place in (0, size // 2)]
        new = submit(watched, archive, "new")
        repeats.append(submit(watched, archive, "new"))
    watched.review_own_respondents(watched.replies[1:])
    for reply in repeats:
        watched.check(reply.status == 409, "an answer that was given before is refused", reply)
    watched.check(new.status == 200, "a new answer is taken", new)
    watched.check(archive.count() == size + 1, "only that is stored", archive.count())
    bench.check_store(server)


def submit(watched: Watched, archive: Archive, mark: str) -> Reply:
    """The form's own respondents may be asked to try again until the index is built."""
    request = Request.json(archive.link, {"answers": {"mark": mark}})
    deadline = time.monotonic() + PATIENCE
    while (reply := watched.send(request)).status == 503 and time.monotonic() < deadline:
        time.sleep(0.2)
    return reply
