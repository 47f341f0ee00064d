"""A proxy for some tests, and the Python `mcp` package's ways to reach it."""

import os
import re
import shutil
import subprocess
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from mcp import Client, StdioServerParameters
from mcp.client.oauth import BearerAuth
from mcp.types import CallToolResult, TextContent

from support import MODES, OWNER, PROXY_BINARY, as_owner

HERE = Path(__file__).parent
SERVERS = HERE / "node_modules/.bin"


class Way(NamedTuple):
    transport: str
    revision: str


WAYS = [Way(transport, revision) for transport in ["http", "stdio"] for revision in MODES]


@contextmanager
def listening(*command: str | Path, cwd: Path = HERE) -> Iterator[str]:
    """Runs a program whose first line ends in its address, and kills it afterwards."""
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout is not None
            greeting = child.stdout.readline()
            assert greeting, f"{command} did not start"
            yield greeting.split()[-1]
        finally:
            child.kill()


def example(name: str, folder: Path) -> str:
    """A shipped configuration, with its paths replaced. What it guards is in `folder`."""
    paths = {
        "/opt/mcp/node_modules/.bin": SERVERS,
        "/usr/local/bin:/usr/bin:/bin": os.path.dirname(shutil.which("node") or ""),
        "/var/lib/memory": folder,
        "/srv/shared": folder,
    }
    text = (HERE / "../../examples/proxy" / name / "gate.toml").read_text()
    return re.sub("|".join(map(re.escape, paths)), lambda found: str(paths[found[0]]), text)


class Proxy:
    def __init__(self, folder: Path, config: str) -> None:
        """Pins each upstream, checks the configuration, and makes an owner and an agent."""
        self.folder, self.process, self.url = folder, ExitStack(), "http://127.0.0.1:0"
        (folder / "gate.toml").write_text(config)
        for name in re.findall(r"\[upstreams\.(\w+)]", config):
            self.cli("pin", name)
        self.cli("check")
        self.token = self.cli("admin", "token", "create", "--name", "sdk", "--role", "agent")
        self.cli("admin", "owner", "add", "--email", OWNER["email"])

    def cli(self, *words: str) -> str:
        command, password = [PROXY_BINARY, *words], OWNER["password"]
        return subprocess.check_output(command, cwd=self.folder, input=password, text=True).strip()

    def restart(self) -> None:
        """Kills it if it runs, and starts it at the same address."""
        self.process.close()
        command = [PROXY_BINARY, "serve", "--listen", self.url.removeprefix("http://")]
        self.url = self.process.enter_context(listening(*command, cwd=self.folder))

    def as_owner(self, *words: str) -> Any:
        return as_owner(*words, binary=PROXY_BINARY, site=self.url)

    @asynccontextmanager
    async def connect(self, name: str, way: Way = WAYS[0], **options: Any) -> AsyncIterator[Client]:
        """The package checks each result against its tool's output schema."""
        options["mode"] = MODES[way.revision]
        if way.transport == "stdio":
            env = {"FORMGATE_URL": self.url, "FORMGATE_TOKEN": self.token}
            bridge = StdioServerParameters(command=PROXY_BINARY, args=["mcp", name], env=env)
            client = Client(bridge, **options)
        else:
            client = Client(f"{self.url}/mcp/{name}", auth=BearerAuth(self.token), **options)
        async with client:
            assert client.protocol_version == way.revision
            yield client


@contextmanager
def serving(config: str) -> Iterator[Proxy]:
    with TemporaryDirectory() as folder:
        proxy = Proxy(Path(folder), config)
        with proxy.process:
            proxy.restart()
            yield proxy


def direct(name: str, folder: Path, **options: Any) -> Client:
    """A client of a reference server of its own, with no proxy between them."""
    command, env = SERVERS / f"mcp-server-{name}", {"MEMORY_FILE_PATH": f"{folder}/graph.jsonl"}
    server = StdioServerParameters(command=str(command), args=[str(folder)], env=env)
    return Client(server, mode="legacy", **options)


def text_of(result: CallToolResult) -> str:
    return "\n".join(block.text for block in result.content if isinstance(block, TextContent))


async def call(client: Client, tool: str, /, **args: object) -> CallToolResult:
    """Calls a tool that must succeed, and returns what the tool gave."""
    result = await client.call_tool(tool, args)
    assert not result.is_error, text_of(result)
    return CallToolResult(content=result.content, structured_content=result.structured_content)


async def stopped(client: Client, code: int, tool: str, /, **args: object) -> Any:
    """Calls a tool that the proxy must answer itself, with `code`."""
    result = await client.call_tool(tool, args)
    facts = (result.meta or {}).get("formgate", {}) | {"text": text_of(result)}
    assert (facts.get("code"), result.is_error, result.structured_content) == (code, True, None)
    return facts


async def assert_tools(proxied: Client, unguarded: Client, *blocked: str) -> None:
    """The tools are the server's own, but for `blocked`, and `formgate_request`."""
    served, own = [
        {tool.name: tool.model_dump(exclude={"execution"}) for tool in listed.tools}
        for listed in [await proxied.list_tools(), await unguarded.list_tools()]
    ]
    del served["formgate_request"]
    for name in blocked:
        del own[name]
    assert served == own
