"""The proxy as a client of the Python `mcp` package's server."""

import json
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from proxy import HERE, WAYS, call, listening, serving

COMMANDS = (HERE / "tally.toml").read_text()


@pytest.mark.anyio
@pytest.mark.parametrize("kind", ["stdio", "json", "sse"])
async def test_a_write_is_made_once_and_read_back(kind: str, tmp_path: Path) -> None:
    command = [sys.executable, f"{HERE}/tally.py", kind, str(tmp_path)]
    words: list[str] = []
    state = {"revision": "2026-07-28", "words": words}
    with ExitStack() as running:
        if kind == "stdio":
            address = f"run = {json.dumps(command)}"
        else:
            address = f'url = "{running.enter_context(listening(*command))}"'
        proxy = running.enter_context(serving(COMMANDS + address))
        for way in WAYS:
            words.append(f"Zoë {len(words)}")
            async with proxy.connect("tally", way) as client:
                assert (await call(client, "add", word=words[-1])).structured_content == state
                assert (await call(client, "read")).structured_content == state
    assert (tmp_path / "words").read_bytes().decode().splitlines() == words
