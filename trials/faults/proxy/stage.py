"""The proxy and its three upstreams, each of which can be killed and is then started again."""

import json
import os
import select
import signal
import subprocess
import sys
import threading
from collections import Counter
from contextlib import suppress
from pathlib import Path

from rig.bench import Bench
from rig.client import Reply, Request
from rig.proxy import start_proxy
from rig.stores import free_port

PROXY = "proxy"
UPSTREAMS = CHILD, HTTP, EXEC = "child", "http", "exec"
PROGRAM = [sys.executable, "-I", str(Path(__file__).with_name("upstream.py"))]


class Listener:
    """An upstream on HTTP, which keeps its port."""

    def __init__(self, bench: Bench, log: Path) -> None:
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self._command = [*PROGRAM, str(log), str(port)]
        self.start()
        bench.cleanup.callback(self.kill)

    def start(self) -> None:
        self.process = subprocess.Popen(self._command, stdout=subprocess.PIPE)
        assert self.process.stdout
        with self.process.stdout as output:
            if not output.readline():
                raise RuntimeError("an upstream did not start")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class Stage:
    def __init__(self, bench: Bench) -> None:
        self._cleanup = bench.cleanup
        self._logs = {name: bench.folder / f"{name}.log" for name in UPSTREAMS}
        for log in self._logs.values():
            log.touch()
        self._listeners = {name: Listener(bench, self._logs[name]) for name in [HTTP, EXEC]}
        addresses = {
            f"{CHILD}.run": [*PROGRAM, str(self._logs[CHILD])],
            f"{HTTP}.url": f"{self._listeners[HTTP].url}/mcp",
            f"{EXEC}.exec": f"{self._listeners[EXEC].url}/exec",
        }
        config = "".join(f"upstreams.{key} = {json.dumps(it)}\n" for key, it in addresses.items())
        config += Path(__file__).with_name("gate.toml").read_text()
        self.proxy = start_proxy(bench, config, [CHILD, HTTP])
        self._is_up = threading.Event()
        self._is_up.set()

    def send(self, request: Request) -> Reply:
        """It waits out a restart, since the proxy's old port may by then be someone else's."""
        self._is_up.wait()
        return self.proxy.send(request)

    def kill(self, victim: str) -> None:
        if victim == PROXY:
            if not self.proxy.is_running():
                raise RuntimeError("the proxy exited by itself")
            orphan = self._child()
            self._is_up.clear()
            try:
                self.proxy.restart()
            finally:
                self._is_up.set()
            # It may yet log a write that was in its pipe.
            wait_for_exit(orphan)
        elif victim == CHILD:
            child = self._child()
            signal.pidfd_send_signal(child, signal.SIGKILL)
            wait_for_exit(child)
        else:
            self._listeners[victim].kill()
            self._listeners[victim].start()

    def log_sizes(self) -> list[int]:
        return [log.stat().st_size for log in self._logs.values()]

    def received(self) -> Counter[str]:
        """How often each mark has reached an upstream."""
        return Counter(mark for log in self._logs.values() for mark in log.read_text().split())

    def _child(self) -> int:
        """A descriptor of the proxy's one child, which no other process can come to have."""
        pids: set[str] = set()
        for thread in Path(f"/proc/{self.proxy.process.pid}/task").iterdir():
            with suppress(FileNotFoundError, ProcessLookupError):
                pids.update((thread / "children").read_text().split())
        if len(pids) != 1:
            raise RuntimeError(f"the proxy has {len(pids)} children")
        child = os.pidfd_open(int(pids.pop()))
        self._cleanup.callback(os.close, child)
        return child


def wait_for_exit(process: int) -> None:
    if not select.select([process], [], [], 60)[0]:
        raise RuntimeError("a child did not end")
