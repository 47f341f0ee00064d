"""Load from wrk."""

import json
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from rig.bench import Bench
from rig.client import Request

SCRIPT = Path(__file__).with_name("wrk.lua")


class Wrk:
    """Sends requests in turn. They differ only in their bodies, and each must succeed."""

    def __init__(self, bench: Bench, port: int, requests: Sequence[Request]) -> None:
        self._bench = bench
        self._port = port
        self._requests = requests
        self.replies = 0

    def rate(self) -> float:
        """Replies a second, over 64 connections."""
        totals = self._run(connections=64)
        return totals["replies"] / totals["microseconds"] * 1e6

    def latency(self) -> float:
        """The median microseconds, over one connection."""
        totals = self._run(connections=1)
        # With no reply in the whole run, the latency is at least that long.
        return totals["median"] if totals["replies"] else totals["microseconds"]

    def collect(self, pattern: str, runs: int) -> list[str]:
        """What a Lua pattern captures in each reply, in the time of that many runs."""
        file = self._bench.folder / "captures"
        self._run(connections=64, runs=runs, more=[pattern, str(file)])
        return file.read_text().splitlines()

    def _run(self, connections: int, runs: int = 1, more: Sequence[str] = ()) -> dict[str, int]:
        first, seconds = self._requests[0], runs * (1 if self._bench.short else 3)
        flags = ["-t1", f"-c{connections}", f"-d{seconds}", "--timeout=30", f"-s{SCRIPT}"]
        flags += [f"-H{name}: {value}" for name, value in first.headers.items()]
        with tempfile.NamedTemporaryFile(dir=self._bench.folder) as bodies:
            bodies.write(b"\n".join(request.body or b"" for request in self._requests))
            bodies.flush()
            url = f"http://127.0.0.1:{self._port}{first.path}"
            command = ["wrk", *flags, url, "--", bodies.name, *more]
            output = subprocess.check_output(command, text=True)
        totals: dict[str, int] = json.loads(output.splitlines()[-1])
        self._bench.report.check(not totals["failures"], "every request succeeds", output)
        self.replies += totals["replies"]
        return totals
