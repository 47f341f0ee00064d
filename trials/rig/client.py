"""HTTP as the trials need it: a reply that never came, or was cut short, is a value too."""

import json
import time
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from http.client import HTTPConnection, HTTPException
from typing import Any, Self
from urllib.parse import urlencode

NO_REPLY = 0
WITH_PROGRESS = "application/jsonl"


class Call:
    def __init__(self, command: str, **args: object) -> None:
        self.json = {"command": f"assess {command}", "args": args}


@dataclass(frozen=True)
class Request:
    """A POST if it has a body, and otherwise a GET."""

    path: str
    body: bytes | None = None
    headers: dict[str, str] = field(default_factory=dict)
    # How many seconds of silence the client puts up with.
    patience: float = 120

    @classmethod
    def json(cls, path: str, value: object) -> Self:
        return cls(path, json.dumps(value).encode(), {"Content-Type": "application/json"})

    @classmethod
    def form(cls, path: str, inputs: Mapping[str, object]) -> Self:
        """A browser's post."""
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        return cls(path, urlencode(inputs).encode(), headers)

    def with_header(self, name: str, value: str) -> Self:
        return replace(self, headers={**self.headers, name: value})


@dataclass
class Reply:
    status: int = NO_REPLY
    text: str = ""
    headers: dict[str, str] = field(default_factory=dict)
    # When the whole request had left, if it ever did.
    sent_at: float = float("inf")
    seconds: float = 0
    # The body's bytes.
    size: int = 0

    def envelope(self) -> Any:
        """It is the last line, since an import's progress comes first."""
        return json.loads(self.text.splitlines()[-1])

    def data(self) -> Any:
        if self.status not in (200, 202):
            raise RuntimeError(f"a request failed: {self}")
        return self.envelope()["data"]

    def cookie(self) -> str:
        """The last that it sets, as a browser would send it back."""
        return self.headers["set-cookie"].split(";")[0]

    def __str__(self) -> str:
        gist = self.text.split("</head>")[-1].strip().rpartition("\n")[2]
        return f"{self.status or 'no reply'} after {self.seconds:.1f} s: {gist[:300]}"


def commands(credential: str, calls: Iterable[Call]) -> Request:
    body = {"calls": [call.json for call in calls]}
    return Request.json("/api/v1/commands", body).with_header("Authorization", credential)


def command_string(credential: str, line: str) -> Request:
    request = Request.json("/api/v1/mcp/exec", {"cmd": f"assess {line}"})
    return request.with_header("Authorization", credential)


def import_file(credential: str, app: str, file: bytes) -> Request:
    return Request(f"/api/v1/apps/{app}/import", file, {"Authorization": credential})


def send(port: int, request: Request) -> Reply:
    reply, body, began = Reply(), bytearray(), time.monotonic()
    connection = HTTPConnection("127.0.0.1", port, timeout=request.patience)
    with closing(connection), suppress(OSError, HTTPException):
        method = "GET" if request.body is None else "POST"
        connection.connect()
        # A server may refuse a request, and say why, without reading all of it.
        with suppress(ConnectionError):
            connection.request(method, request.path, request.body, request.headers)
            reply.sent_at = time.monotonic()
        response = connection.getresponse()
        while chunk := response.read1():
            body += chunk
        if not response.length:
            reply.status, reply.headers = response.status, dict(response.getheaders())
    reply.text, reply.seconds = body.decode("utf-8-sig", "replace"), time.monotonic() - began
    reply.size = len(body)
    # A reply with progress is always HTTP 200, and its envelope has the real status.
    if reply.status == 200 and request.headers.get("Accept") == WITH_PROGRESS:
        reply.status = reply.envelope()["code"] or 200
    return reply
