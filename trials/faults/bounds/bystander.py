"""Someone who keeps answering a form that has nothing to do with the trial."""

import multiprocessing
import signal
from dataclasses import replace
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path

from faults.bounds.disk import synced_writes
from faults.form import Form
from faults.writes import NOTE
from rig import page
from rig.client import Reply, Request, send

# After each request. It keeps one address under the default rate.
PAUSE = 0.02
ADDRESS = "192.0.2.1"


class Bystander:
    """It has a process of its own, so that the trial's work in Python does not count as the
    server's delay."""

    def __init__(self, form: Form, scratch: Path) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        arguments = (form.server.port, form.link, scratch, far_end)
        self._process = context.Process(target=answer, args=arguments, daemon=True)
        self._process.start()
        far_end.close()
        self._pipe.recv()
        self.pages: list[Reply] = []
        self.submissions: list[Reply] = []
        self.slowest_synced_write = 0.0

    def stop(self) -> None:
        self._pipe.send("stop")
        self.pages, self.submissions, self.slowest_synced_write = self._pipe.recv()
        self._process.join()

    def replies(self) -> list[Reply]:
        return self.pages + self.submissions


def answer(port: int, link: str, scratch: Path, pipe: Connection) -> None:
    """Sends JSON, opens the page and posts it, again and again, until it is told to stop."""
    # The trial stops it on the way out.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    pages: list[Reply] = []
    submissions: list[Reply] = []

    def ask(request: Request, replies: list[Reply]) -> str:
        reply = send(port, request.with_header("X-Forwarded-For", ADDRESS))
        replies.append(replace(reply, text="", headers={}) if reply.status == 200 else reply)
        pipe.poll(PAUSE)
        return reply.text

    with synced_writes(scratch) as seconds:
        for number in count():
            answers = {"mark": f"bystander{number}", "note": NOTE}
            ask(Request.json(link, {"answers": answers}), submissions)
            inputs = page.inputs(ask(Request(link), pages))
            ask(Request.form(link, {**inputs, **answers}), submissions)
            if number == 0:
                pipe.send("started")
            if pipe.poll():
                break
    pipe.send((pages, submissions, max(seconds, default=0)))
