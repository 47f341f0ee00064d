"""Agents who send marked writes, and repeat one only where the manual says that this is safe."""

import itertools
import json
import math
import random
import threading
from dataclasses import dataclass, field
from enum import IntEnum

from faults.proxy.stage import EXEC, Stage
from rig.client import Reply, Request
from rig.proxy import MCP_HEADERS, message

REPEAT_AFTER = 0.05
# In items, as gate.toml has it.
MOST_UNHELD = 2
SIZES = [1, 1, 2, 2, 3]


class Told(IntEnum):
    NOTHING = -1
    DONE = 0
    HELD = 202
    UNKNOWN = 424
    NOT_SENT = 503


@dataclass
class Write:
    mark: str
    size: int
    # What each attempt was told.
    told: list[Told] = field(default_factory=list)
    # What its last attempt was told when it was sent again, under the same key.
    replayed: Told = Told.NOTHING


@dataclass
class Agent:
    stage: Stage
    upstream: str
    token: str
    # With an Idempotency-Key it may repeat a request that got no reply. Otherwise it gives up.
    has_keys: bool
    seed: int
    writes: list[Write] = field(default_factory=list)

    def work(self, stop: threading.Event) -> None:
        name = f"{self.upstream}_{'keyed' if self.has_keys else 'plain'}"
        sizes = random.Random(f"{self.seed} {name}")
        for number in itertools.count():
            if stop.is_set():
                return
            self.writes.append(Write(f"mark_{name}_{number}", sizes.choice(SIZES)))
            self._see_through(self.writes[-1], stop)

    def _see_through(self, write: Write, stop: threading.Event) -> None:
        """A held write is repeated until that gives its outcome."""
        answers = 0
        while True:
            request = self._request(write)
            if self.has_keys:
                # A key that has been answered would only get that answer again.
                request = request.with_header("Idempotency-Key", f"{write.mark}_{answers}")
            reply = self.stage.send(request)
            write.told.append(told := self._read(reply, write))
            answers += told != Told.NOTHING
            if told in (Told.DONE, Told.UNKNOWN):
                if self.has_keys:
                    # As if that reply had been lost, which few kills bring about.
                    write.replayed = self._read(self.stage.send(request), write)
                return
            may_have_run = told == Told.NOTHING and reply.sent_at < math.inf
            if (may_have_run and not self.has_keys) or stop.wait(REPEAT_AFTER):
                return

    def _request(self, write: Write) -> Request:
        items = list("abc"[: write.size])
        if self.upstream == EXEC:
            line = f"erase --mark {write.mark} --items {','.join(items)}"
            request = Request.json(f"/exec/{EXEC}", {"cmd": line})
        else:
            call = {"name": "erase", "arguments": {"mark": write.mark, "items": items}}
            request = Request(f"/mcp/{self.upstream}", message("tools/call", call, 1), MCP_HEADERS)
        return request.with_header("Authorization", f"Bearer {self.token}")

    def _read(self, reply: Reply, write: Write) -> Told:
        if not reply.status:
            return Told.NOTHING
        match json.loads(reply.text):
            case {"code": code} | {"result": {"_meta": {"formgate": {"code": code}}}} if code in (
                Told.HELD,
                Told.UNKNOWN,
                Told.NOT_SENT,
            ):
                return Told(code)
            case {"data": text} | {"result": {"content": [{"text": text}, *_]}} if (
                text == f"erased {write.mark}"
            ):
                return Told.DONE
        raise RuntimeError(f"{write} got {reply}")
