"""The Python `mcp` package, on each transport and each protocol revision."""

from collections.abc import AsyncIterator
from uuid import uuid4

import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.oauth import BearerAuth
from mcp.types import TextResourceContents

from support import BINARY, MODES, SITE, TOKEN, as_owner, call

pytestmark = [
    pytest.mark.anyio,
    pytest.mark.parametrize("transport", ["stdio", "http"]),
    pytest.mark.parametrize("revision", MODES),
]


@pytest.fixture
async def client(transport: str, revision: str) -> AsyncIterator[Client]:
    if transport == "stdio":
        env = {"FORMGATE_URL": SITE, "FORMGATE_TOKEN": TOKEN}
        bridge = StdioServerParameters(command=BINARY, args=["mcp"], env=env)
        client = Client(bridge, mode=MODES[revision])
    else:
        client = Client(f"{SITE}/mcp", auth=BearerAuth(TOKEN), mode=MODES[revision])
    async with client:
        assert client.protocol_version == revision
        yield client


@pytest.fixture
async def app(client: Client) -> str:
    """A published form, which has been answered once."""
    app = f"py-{uuid4().hex[:12]}"
    await call(client, "app_create", id=app, name="Lunch")
    options = ["Soup, hot", "Crème brûlée"]
    await call(client, "field_add", app=app, id="dish", type="radio", options=options)
    await call(client, "share_set", app=app, formType="visitor")
    link = (await call(client, "share_url", app=app))["data"]["shareUrlAbsolute"]
    async with httpx2.AsyncClient() as browser:
        sent = await browser.post(link, json={"answers": {"dish": "Crème brûlée"}})
    assert sent.status_code == 200
    return app


async def test_the_tools_are_the_agents_and_the_guide_can_be_read(client: Client) -> None:
    names = {tool.name for tool in (await client.list_tools()).tools}
    assert "field_remove" in names
    assert "field_clear" not in names

    [resource] = (await client.list_resources()).resources
    assert resource.uri in (client.instructions or "")
    [guide] = (await client.read_resource(resource.uri)).contents
    assert isinstance(guide, TextResourceContents)
    assert guide.text.startswith("# Building a good form")


async def test_a_form_that_it_builds_counts_its_answer(client: Client, app: str) -> None:
    [field] = (await call(client, "response_summary", app=app))["data"]["fields"]
    counts = {option["label"]: option["count"] for option in field["options"]}
    assert counts == {"Soup, hot": 0, "Crème brûlée": 1}


async def test_field_clear_is_blocked_and_recorded(client: Client, app: str) -> None:
    assert "field_remove" in (await call(client, "field_clear", 403, app=app))["hint"]
    entry = as_owner("audit", "list", "--verdict", "blocked")[0]
    assert (entry["command"], entry["actor"]["name"]) == (f"assess form clear --app {app}", "sdk")
    assert len((await call(client, "field_query", app=app))["data"]) == 1


async def test_trashing_responses_waits_until_an_owner_approves(client: Client, app: str) -> None:
    approval = (await call(client, "app_remove", 202, app=app))["data"]["approvalId"]
    assert (await call(client, "app_use", app=app))["data"]["state"] == "published"
    as_owner("approval", "approve", "--id", approval)
    assert (await call(client, "approval_show", id=approval))["data"]["state"] == "applied"
