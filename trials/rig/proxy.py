"""One `formgate-proxy serve`, and the MCP messages that an agent sends it."""

import json
import subprocess
from collections.abc import Iterable
from contextlib import closing
from typing import Any

from rig.bench import Bench
from rig.server import ENVIRONMENT, Server, Settings
from rig.stores import Store

MCP_VERSION = "2025-11-25"
MCP_HEADERS = {
    "Content-Type": "application/json",
    "Accept": "application/json, text/event-stream",
    "MCP-Protocol-Version": MCP_VERSION,
}


def start_proxy(bench: Bench, config: str, to_pin: Iterable[str]) -> Server:
    """The binary is beside Formgate's. `to_pin` names the upstreams that are MCP servers."""
    binary, file = bench.options.binary.with_name("formgate-proxy"), bench.folder / "gate.toml"
    file.write_text(config)
    for upstream in to_pin:
        subprocess.check_output([binary, "pin", upstream, f"--config={file}"], env=ENVIRONMENT)
    settings = Settings(None, (f"--config={file}", "--command-rate=0"))
    proxy = Server(binary, bench.store(), settings)
    bench.cleanup.callback(proxy.kill)
    proxy.start()
    proxy.add_owner()
    return proxy


def rows(store: Store, query: str) -> list[Any]:
    with closing(store.reader()) as database:
        return database.execute(query).fetchall()


def spending(store: Store) -> dict[str, int]:
    return dict(rows(store, "SELECT measure, SUM(amount) FROM spending GROUP BY measure"))


def message(method: str, params: object, number: int | None = None) -> bytes:
    """Without a number it is a notification."""
    numbered = {} if number is None else {"id": number}
    return json.dumps({"jsonrpc": "2.0", **numbered, "method": method, "params": params}).encode()
