"""An owner who approves every request, and sends an approval again if it gets no reply."""

import math
import threading

from faults.proxy.stage import Stage
from rig.client import Call, Reply, commands

LOOK_EVERY = 0.02
# It was sent, or it is stale or decided already, or it got no reply, or its upstream is down.
EXPECTED = 200, 409, 424, 503


class Owner:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.interrupted = 0
        # Those of them whose repeat found that the first had gone through.
        self.had_committed = 0
        self.stay_signed_in()

    def stay_signed_in(self) -> None:
        """For the thread that kills, so that no kill interrupts a sign-in."""
        self._credential = self._stage.proxy.owner()

    def work(self, stop: threading.Event) -> None:
        while not stop.wait(LOOK_EVERY):
            listed = self._send(Call("approval list", state="pending"))
            for request in listed.data()["results"][0] if listed.status else []:
                self._approve(Call("approval approve", id=request["id"]), stop)

    def _approve(self, approval: Call, stop: threading.Event) -> None:
        reply = self._send(approval)
        was_interrupted = not reply.status and reply.sent_at < math.inf
        while not reply.status and not stop.wait(LOOK_EVERY):
            reply = self._send(approval)
        if reply.status and reply.status not in EXPECTED:
            raise RuntimeError(f"an approval got {reply}")
        self.interrupted += was_interrupted
        self.had_committed += was_interrupted and "it is applied" in reply.text

    def _send(self, call: Call) -> Reply:
        return self._stage.send(commands(self._credential, [call]))
