"""The Python `mcp` package, the proxy with its shipped file, and the reference memory server."""

import json
import sys
from collections.abc import AsyncIterator, Iterator
from functools import partial
from pathlib import Path
from subprocess import CalledProcessError

import anyio
import httpx2
import pytest
from mcp import Client, MCPError

from proxy import HERE, Proxy, Way, assert_tools, call, direct, example, serving, stopped, text_of
from support import consenting

pytestmark = pytest.mark.anyio

Item = dict[str, object]


def entity(name: str, *observations: str) -> Item:
    return {"name": name, "entityType": "thing", "observations": list(observations)}


def relation(start: object, end: object) -> Item:
    return {"from": start, "to": end, "relationType": "knows"}


SPOKES = [entity(f"spoke-{n}") for n in range(20)]
ENTITIES = [entity("hub", "It is in the middle"), *SPOKES]
RELATIONS = [relation("hub", spoke["name"]) for spoke in SPOKES]


class Graph:
    """The server reads its file at each call, so a test can set the graph and read it there."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.file = folder, folder / "graph.jsonl"

    def write(self, entities: list[Item], relations: list[Item]) -> None:
        items = [it | {"type": "entity"} for it in entities]
        items += [it | {"type": "relation"} for it in relations]
        self.file.write_text("\n".join(map(json.dumps, items)))

    def read(self) -> tuple[list[Item], list[Item]]:
        found: dict[str, list[Item]] = {"entity": [], "relation": []}
        for item in map(json.loads, self.file.read_bytes().splitlines()):
            found[item.pop("type")].append(item)
        return found["entity"], found["relation"]


@pytest.fixture(scope="module")
def graph(tmp_path_factory: pytest.TempPathFactory) -> Graph:
    return Graph(tmp_path_factory.mktemp("memory"))


@pytest.fixture(scope="module")
def proxy(graph: Graph, way: Way) -> Iterator[Proxy]:
    """One for each way, since each spends the same limits."""
    with serving(example("memory", graph.folder)) as proxy:
        yield proxy


@pytest.fixture
async def client(graph: Graph, proxy: Proxy, way: Way) -> AsyncIterator[Client]:
    graph.write(ENTITIES, RELATIONS)
    async with proxy.connect("memory", way) as client:
        yield client


async def test_tools_and_reads_are_the_servers_own_and_its_resource_is_gone(
    client: Client, graph: Graph
) -> None:
    reads: dict[str, Item] = {
        "read_graph": {},
        "search_nodes": {"query": "middle"},
        "open_nodes": {"names": ["spoke-3"]},
    }
    async with direct("memory", graph.folder) as unguarded:
        await assert_tools(client, unguarded)
        for tool, args in reads.items():
            assert await call(client, tool, **args) == await call(unguarded, tool, **args)
        [resource] = (await unguarded.list_resources()).resources
    whole = (await call(client, "read_graph")).structured_content
    assert whole == {"entities": ENTITIES, "relations": RELATIONS}

    assert client.server_capabilities.resources is None
    with pytest.raises(MCPError) as refusal:
        await client.read_resource(resource.uri)
    assert refusal.value.code == -32601


async def test_each_write_within_the_limits_reaches_the_file(client: Client, graph: Graph) -> None:
    graph.write([], [])
    zoe, bob, link = entity("Zoë", "old"), entity("Bob"), relation("Zoë", "Bob")
    await call(client, "create_entities", entities=[zoe, bob])
    assert graph.read() == ([zoe, bob], [])
    await call(client, "create_relations", relations=[link])
    assert graph.read() == ([zoe, bob], [link])
    await call(client, "add_observations", observations=[{"entityName": "Bob", "contents": ["A"]}])
    assert graph.read() == ([zoe, entity("Bob", "A")], [link])
    deletion = {"entityName": "Bob", "observations": ["A"]}
    await call(client, "delete_observations", deletions=[deletion])
    assert graph.read() == ([zoe, bob], [link])
    await call(client, "delete_relations", relations=[link])
    assert graph.read() == ([zoe, bob], [])
    await call(client, "delete_entities", entityNames=["Zoë"])
    assert graph.read() == ([bob], [])


async def test_20_writes_at_once_are_all_kept(client: Client, graph: Graph) -> None:
    graph.write([], [])
    async with anyio.create_task_group() as writers:
        for spoke in SPOKES:
            writers.start_soon(partial(call, client, "create_entities", entities=[spoke]))
    assert sorted(graph.read()[0], key=str) == sorted(SPOKES, key=str)


async def test_a_request_whose_read_has_changed_is_stale(
    client: Client, graph: Graph, proxy: Proxy
) -> None:
    request = (await stopped(client, 202, "delete_entities", entityNames=["hub"]))["approvalId"]
    late = relation("spoke-0", "hub")
    await call(client, "create_relations", relations=[late])
    with pytest.raises(CalledProcessError):
        proxy.as_owner("approval", "approve", "--id", request)
    assert (await stopped(client, 409, "formgate_request", id=request))["state"] == "stale"
    assert graph.read() == (ENTITIES, [*RELATIONS, late])


async def test_an_entity_with_20_relations_is_held_across_a_restart_and_goes_once(
    client: Client, graph: Graph, proxy: Proxy
) -> None:
    delete = partial(stopped, client, 202, "delete_entities", entityNames=["hub"])
    held = await delete()
    request = held["approvalId"]
    assert held["impact"] == {"entities_lost": 1, "observations_lost": 1, "relations_lost": 20}
    proxy.restart()
    assert (await stopped(client, 202, "formgate_request", id=request))["state"] == "pending"
    assert (await delete())["approvalId"] == request
    assert graph.read() == (ENTITIES, RELATIONS)

    proxy.as_owner("approval", "approve", "--id", request)
    assert graph.read() == (SPOKES, [])

    # With the entity back, a second send would show.
    graph.write(ENTITIES, RELATIONS)
    repeated = await call(client, "delete_entities", entityNames=["hub"])
    collected = await call(client, "formgate_request", id=request)
    assert collected.structured_content["success"] is True
    assert repeated.structured_content == collected.structured_content
    assert "sent again" in text_of(repeated)
    assert graph.read() == (ENTITIES, RELATIONS)


async def test_an_oauth_grant_works_at_its_own_upstream_and_at_no_other(tmp_path: Path) -> None:
    config = example("memory", tmp_path).replace("allow = [", 'allow = ["tally read",', 1)
    config += f"""
        [upstreams.tally]
        run = {json.dumps([sys.executable, f"{HERE}/tally.py", "stdio", str(tmp_path)])}
        [commands."tally read"]
        effect = "read"
        [blocked]
        "tally add" = "Not needed"
    """
    with serving(config) as proxy:
        endpoint = f"{proxy.url}/mcp/memory"
        async with anyio.create_task_group() as browser:
            auth = consenting(browser, "py-oauth", "agent")
            async with Client(endpoint, auth=auth) as client:
                await call(client, "create_entities", entities=SPOKES)
        assert Graph(tmp_path).read() == (SPOKES, [])
        assert proxy.as_owner("call", "list")[0]["actor"]["name"] == "py-oauth"

        async with proxy.connect("tally") as client:
            await call(client, "read")
        headers = {"Authorization": f"Bearer {await auth.for_server(endpoint).get_access_token()}"}
        async with httpx2.AsyncClient(headers=headers) as http:
            listing = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
            refusal = await http.post(f"{proxy.url}/mcp/tally", json=listing)
        assert refusal.status_code == 401
        assert f"only for {endpoint}" in refusal.text
