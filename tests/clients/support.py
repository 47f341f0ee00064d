"""The server that `.ci/clients` has started."""

import json
import os
import subprocess
from typing import Any

from mcp import Client

BINARY = os.environ["FORMGATE_BINARY"]
SITE = os.environ["FORMGATE_URL"]
TOKEN = os.environ["FORMGATE_TOKEN"]
OWNER = {"email": os.environ["OWNER_EMAIL"], "password": os.environ["OWNER_PASSWORD"]}


async def call(client: Client, tool: str, code: int = 0, /, **args: object) -> Any:
    """Calls a tool that must end in `code`, and returns its result."""
    reply = await client.call_tool(tool, args)
    result: Any = reply.structured_content
    assert (result["code"], reply.is_error) == (code, code != 0), result["message"]
    return result


def as_owner(*words: str) -> Any:
    """Runs the CLI as the owner, and returns the result."""
    command = [BINARY, *words, "--json", "--owner", OWNER["email"]]
    printed = subprocess.check_output(command, input=OWNER["password"], text=True)
    return json.loads(printed)["data"]
