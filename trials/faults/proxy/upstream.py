"""A program with no gate, which logs each write that it gets, durably, before it answers.

    upstream.py LOG         MCP over stdio
    upstream.py LOG PORT    MCP at /mcp, and an exec API at /exec

It never looks for a repeat: a write that comes twice is logged twice.
"""

import json
import os
import shlex
import sys
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

# Between a write's effect and its reply, which is where a kill does most harm.
PAUSE = 0.02

MARK = {"mark": {"type": "string"}}
ITEMS = {"items": {"type": "array", "items": {"type": "string"}}}
TOOLS = [
    {"name": name, "inputSchema": {"type": "object", "properties": properties}}
    for name, properties in [("look", MARK), ("erase", MARK | ITEMS)]
]


def perform(tool: str, mark: str) -> str:
    if tool == "look":
        return json.dumps({"found": [mark]})
    with open(sys.argv[1], "ab", buffering=0) as log:
        log.write(f"{mark}\n".encode())
        os.fsync(log.fileno())
    time.sleep(PAUSE)
    return f"erased {mark}"


def answer_mcp(request: Any) -> bytes:
    """A notification gets nothing."""
    reply: dict[str, object]
    match request:
        case {"method": "initialize", "params": {"protocolVersion": version}}:
            about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "log", "version": "1"}}
            reply = {"result": {"protocolVersion": version, **about}}
        case {"method": "tools/list"}:
            reply = {"result": {"tools": TOOLS}}
        case {"method": "tools/call", "params": {"name": tool, "arguments": {"mark": mark}}}:
            reply = {"result": {"content": [{"type": "text", "text": perform(tool, mark)}]}}
        case {"id": _}:
            reply = {"error": {"code": -32601, "message": "Method not found"}}
        case _:
            return b""
    return json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}).encode() + b"\n"


def answer_exec(request: Any) -> bytes:
    words = shlex.split(request["cmd"])
    data = perform(words[0], words[words.index("--mark") + 1])
    return json.dumps({"code": 0, "message": "ok", "data": data}).encode()


class Handler(BaseHTTPRequestHandler):
    # Connections are kept, since a stale one is what tempts an HTTP client to send again.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self) -> None:
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        if not body or len(body) < length:
            raise ConnectionError("its sender was killed")
        reply = (answer_exec if self.path == "/exec" else answer_mcp)(json.loads(body))
        self.send_response_only(200 if reply else 202)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)


def main() -> None:
    if len(sys.argv) > 2:
        server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[2])), Handler)
        print("listening", flush=True)
        server.serve_forever()
    with suppress(BrokenPipeError):
        for line in sys.stdin:
            os.write(sys.stdout.fileno(), answer_mcp(json.loads(line)))


if __name__ == "__main__":
    main()
