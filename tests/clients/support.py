"""The server that `.ci/clients` has started."""

import json
import os
import subprocess
from typing import Any

import anyio
from anyio.abc import TaskGroup
from mcp import Client
from mcp.client.oauth import BrowserAuth

BINARY = os.environ["FORMGATE_BINARY"]
PROXY_BINARY = os.environ["FORMGATE_PROXY_BINARY"]
SITE = os.environ["FORMGATE_URL"]
TOKEN = os.environ["FORMGATE_TOKEN"]
OWNER = {"email": os.environ["OWNER_EMAIL"], "password": os.environ["OWNER_PASSWORD"]}

# With "auto", the package offers the newest revision first.
MODES = {"2026-07-28": "auto", "2025-11-25": "legacy"}


async def call(client: Client, tool: str, code: int = 0, /, **args: object) -> Any:
    """Calls a tool that must end in `code`, and returns its result."""
    reply = await client.call_tool(tool, args)
    result: Any = reply.structured_content
    assert (result["code"], reply.is_error) == (code, code != 0), result["message"]
    return result


def as_owner(*words: str, binary: str = BINARY, site: str = SITE) -> Any:
    """Runs the CLI as the owner, and returns the result."""
    command = [binary, *words, "--json", "--owner", OWNER["email"]]
    env = os.environ | {"FORMGATE_URL": site}
    printed = subprocess.check_output(command, input=OWNER["password"], env=env, text=True)
    return json.loads(printed)["data"]


def consenting(browser: TaskGroup, name: str, role: str) -> BrowserAuth:
    """An OAuth client whose request an owner allows in Chromium."""

    async def open_url(url: str) -> None:
        browser.start_soon(anyio.run_process, ["node", "consent.ts", url, name, role])

    return BrowserAuth("Python host", open_url=open_url)
