"""The trials' form, and the traces that writes have left in it, read back through the API."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import Any

from rig.client import Call, Request
from rig.server import Server


class Form:
    """A published app. Each response has a `mark` of its own, and a `note`."""

    def __init__(self, server: Server, app: str, cap: int = 0) -> None:
        self.server = server
        self.app = app
        self.link: str = server.run(
            Call("app create", id=app, name=app),
            Call("form add", app=app, id="mark"),
            Call("form add", app=app, id="note", type="textarea"),
            Call("share set", app=app, formType="visitor", maxResponses=cap),
        )["shareUrl"]

    def export(self) -> Request:
        path = f"/api/v1/apps/{self.app}/export?format=csv"
        return Request(path, headers={"Authorization": self.server.owner()})

    def exported(self) -> io.StringIO:
        reply = self.server.send(self.export())
        if reply.status != 200:
            raise RuntimeError(f"the export failed: {reply}")
        return io.StringIO(reply.text)

    def count(self) -> int:
        return int(self.server.run(Call("app use", app=self.app))["responses"])

    def traces(self) -> Counter[str]:
        return Counter([*self._responses(), *self._fields(), *self._operations()])

    def _responses(self) -> Iterator[str]:
        for row in csv.DictReader(self.exported()):
            yield f"response {row['mark']} {row['note']}"

    def _fields(self) -> Iterator[str]:
        for removed in (False, True):
            for field in self.server.run(Call("form query", app=self.app, removed=removed)):
                if field["id"] not in ("mark", "note"):
                    yield f"added {field['id']}"
                if removed:
                    yield f"removed {field['id']}"

    def _operations(self) -> Iterator[str]:
        for operation in listed(self.server, self.server.owner(), "history list", app=self.app):
            if mark := batch_mark(operation["command"]):
                yield f"operation {mark}"


def request_traces(server: Server, token: str) -> Counter[str]:
    """Those of the requests for approval that one token has made."""
    traces = Counter[str]()
    for request in listed(server, token, "approval list"):
        mark = batch_mark(request["command"])
        traces[f"held {mark}"] += 1
        if request["state"] != "pending":
            traces[f"{request['state']} {mark}"] += 1
    return traces


def batch_mark(command: str) -> str | None:
    """A batch starts by adding the field `<mark>_a`."""
    found = re.search(r"--id (\w+)_a\b", command)
    return found[1] if found else None


def listed(server: Server, credential: str, command: str, **args: object) -> Iterator[Any]:
    for page in count(1):
        items = server.run(Call(command, size=100, page=page, **args), credential=credential)
        yield from items
        if len(items) < 100:
            return
