"""One MCP client over two transports. Only the sending and receiving of bytes is timed."""

import json
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from rig.bench import Bench
from rig.proxy import MCP_HEADERS, MCP_VERSION, message


class Client(ABC):
    def __init__(self) -> None:
        self._number = 0
        about = {"name": "bench", "version": "1"}
        self._request(
            "initialize", {"protocolVersion": MCP_VERSION, "capabilities": {}, "clientInfo": about}
        )
        self._notify(self._frame(message("notifications/initialized", {})))

    def call(self, tool: str, **arguments: object) -> tuple[Any, float]:
        """The tool's result, and how many milliseconds it took."""
        return self._request("tools/call", {"name": tool, "arguments": arguments})

    def _request(self, method: str, params: object) -> tuple[Any, float]:
        self._number += 1
        framed = self._frame(message(method, params, self._number))
        began = time.perf_counter()
        body = self._exchange(framed)
        taken = time.perf_counter() - began
        reply = json.loads(body)
        if reply.get("id") != self._number or "result" not in reply:
            raise RuntimeError(f"{method} got {reply}")
        return reply["result"], taken * 1000

    @abstractmethod
    def _frame(self, body: bytes) -> bytes: ...

    @abstractmethod
    def _exchange(self, framed: bytes) -> bytes: ...

    @abstractmethod
    def _notify(self, framed: bytes) -> None: ...


class OverStdio(Client):
    def __init__(self, bench: Bench, command: Sequence[str], env: Mapping[str, str]) -> None:
        process = subprocess.Popen(
            command,
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        bench.cleanup.enter_context(process)
        bench.cleanup.callback(process.kill)
        assert process.stdin and process.stdout
        self._input, self._output = process.stdin, process.stdout
        super().__init__()

    def _frame(self, body: bytes) -> bytes:
        return body + b"\n"

    def _exchange(self, framed: bytes) -> bytes:
        self._notify(framed)
        return self._output.readline()

    def _notify(self, framed: bytes) -> None:
        self._input.write(framed)
        self._input.flush()


class OverHttp(Client):
    """It keeps one connection. `http.client` would add its own parsing of headers to each call."""

    def __init__(self, bench: Bench, port: int, path: str, token: str) -> None:
        self._socket = bench.cleanup.enter_context(socket.create_connection(("127.0.0.1", port)))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        headers = {"Host": f"127.0.0.1:{port}", "Authorization": f"Bearer {token}", **MCP_HEADERS}
        lines = [f"POST {path} HTTP/1.1", *(f"{name}: {it}" for name, it in headers.items())]
        self._head = "\r\n".join(lines).encode()
        super().__init__()

    def _frame(self, body: bytes) -> bytes:
        return b"%b\r\nContent-Length: %d\r\n\r\n%b" % (self._head, len(body), body)

    def _exchange(self, framed: bytes) -> bytes:
        self._socket.sendall(framed)
        received = self._receive()
        while b"\r\n\r\n" not in received:
            received += self._receive()
        head, _, body = received.partition(b"\r\n\r\n")
        length = int(head.partition(b"content-length:")[2].partition(b"\r")[0])
        while len(body) < length:
            body += self._receive()
        return body

    def _notify(self, framed: bytes) -> None:
        self._exchange(framed)

    def _receive(self) -> bytes:
        if received := self._socket.recv(1 << 16):
            return received
        raise RuntimeError("the proxy closed the connection")
