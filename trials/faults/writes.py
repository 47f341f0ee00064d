"""Each kind of write, as an endless series, and the traces that each must leave in the store."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count

from faults.form import Form
from rig import page
from rig.client import WITH_PROGRESS, Call, Reply, Request, commands, import_file
from rig.server import Server

NOTE = 'Zoë wrote "<b>東京</b>" & more'


class Kind(StrEnum):
    POST = "browser posts"
    JSON = "JSON submissions"
    EDIT = "edit batches"
    IMPORT = "imports"
    HOLD = "held requests"
    APPROVAL = "approvals"


@dataclass
class Write:
    kind: Kind
    mark: str
    request: Request
    traces: list[str]
    replies: list[Reply] = field(default_factory=list)

    def send(self, server: Server) -> bool:
        request = self.request
        # A browser has no key to send: the ticket in its page does that job.
        if self.kind != Kind.POST:
            request = request.with_header("Idempotency-Key", self.mark)
        self.replies.append(server.send(request))
        return self.acknowledges(self.replies[-1])

    def acknowledges(self, reply: Reply) -> bool:
        if self.kind == Kind.POST:
            return "Thank you" in reply.text
        return reply.status == (202 if self.kind == Kind.HOLD else 200)

    def is_acknowledged(self) -> bool:
        return any(map(self.acknowledges, self.replies))

    def copies(self, stored: Counter[str]) -> set[int]:
        """{1} if it is there once, {0} if it is absent, and anything else if it is damaged."""
        return {stored[trace] for trace in self.traces}

    def __str__(self) -> str:
        return f"{self.mark}, which last got {self.replies[-1]}"


Series = Iterator[Write]


def marks(form: Form, name: str) -> Iterator[str]:
    return (f"{form.app}_{name}{number}" for number in count())


def posts(form: Form) -> Series:
    """Each is from a new page, or from the last one while the server can draw none."""
    hidden: dict[str, str] = {}
    for mark in marks(form, "post"):
        hidden = page.inputs(form.server.send(Request(form.link)).text) or hidden
        request = Request.form(form.link, {**hidden, "mark": mark, "note": NOTE})
        yield Write(Kind.POST, mark, request, [f"response {mark} {NOTE}"])


def submissions(form: Form) -> Series:
    for mark in marks(form, "json"):
        request = Request.json(form.link, {"answers": {"mark": mark, "note": NOTE}})
        yield Write(Kind.JSON, mark, request, [f"response {mark} {NOTE}"])


def imports(form: Form, credential: str, rows: int, note: str = "imported") -> Series:
    for mark in marks(form, "import"):
        file = "mark,note\n" + "".join(f"{mark}_{row},{note}\n" for row in range(rows))
        request = import_file(credential, form.app, file.encode())
        traces = [f"response {mark}_{row} {note}" for row in range(rows)]
        yield Write(Kind.IMPORT, mark, request.with_header("Accept", WITH_PROGRESS), traces)


def is_staging(reply: Reply) -> bool:
    """Whether an import's progress had reached the storing of its rows."""
    return '"phase":"storing"' in reply.text


def edits(form: Form, token: str) -> Series:
    """Each batch adds two fields, and removes the two that the one before it added."""
    old: list[str] = []
    for mark in marks(form, "edit"):
        new = [f"{mark}_a", f"{mark}_b"]
        calls = [Call("form add", app=form.app, id=it) for it in new]
        calls += [Call("form remove", app=form.app, id=it) for it in old]
        traces = [f"added {it}" for it in new] + [f"removed {it}" for it in old]
        yield Write(Kind.EDIT, mark, commands(token, calls), [*traces, f"operation {mark}"])
        old = new


def approvals(form: Form, asker: str, owner: str) -> Series:
    """Such batches again, but each is held, and then approved."""
    for edit in edits(form, asker):
        hold = Write(Kind.HOLD, edit.mark, edit.request, [f"held {edit.mark}"])
        yield hold
        approve = Call("approval approve", id=hold.replies[-1].data()["approvalId"])
        traces = [*edit.traces, f"applied {edit.mark}"]
        yield Write(Kind.APPROVAL, edit.mark, commands(owner, [approve]), traces)
