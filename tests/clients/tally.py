"""An upstream on the Python `mcp` package, which keeps words in a file: tally.py KIND FOLDER"""

import socket
import sys
from pathlib import Path
from typing import Annotated, Any

import anyio
import uvicorn
from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from pydantic import BaseModel, Field

KIND, FILE = sys.argv[1], Path(sys.argv[2], "words")
server = MCPServer("tally", log_level="WARNING")


class State(BaseModel):
    revision: str | None
    words: list[str]


@server.tool()
def read(context: Context[Any, Any]) -> State:
    return State(revision=context.protocol_version, words=FILE.read_bytes().decode().splitlines())


# In the newer era, the package refuses a call whose header does not repeat this argument.
Word = Annotated[str, Field(json_schema_extra={"x-mcp-header": "Word"})]


@server.tool()
async def add(word: Word, context: Context[Any, Any]) -> State:
    # Over HTTP, this turns the reply into a stream, unless that is switched off.
    await context.session.send_progress_notification(0, 1, related_request_id=context.request_id)
    async with await anyio.open_file(FILE, "a", encoding="utf-8") as file:
        await file.write(f"{word}\n")
    return read(context)


FILE.touch()
if KIND == "stdio":
    server.run()
else:
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/mcp", flush=True)
    app = server.streamable_http_app(json_response=KIND == "json")
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
