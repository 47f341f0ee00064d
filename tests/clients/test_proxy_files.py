"""The Python `mcp` package, the proxy with its shipped file, and the reference filesystem server."""

import json
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

import anyio
import pytest
from mcp import Client
from mcp.types import ListRootsResult

from proxy import Proxy, Way, assert_tools, call, direct, example, serving, stopped, text_of

pytestmark = pytest.mark.anyio

OLD = "The first line\nCrème brûlée\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory, way: Way) -> Path:
    return tmp_path_factory.mktemp("-".join(way))


@pytest.fixture(scope="module")
def proxy(folder: Path) -> Iterator[Proxy]:
    with serving(example("filesystem", folder)) as proxy:
        yield proxy


@pytest.fixture
async def client(proxy: Proxy, way: Way) -> AsyncIterator[Client]:
    async with proxy.connect("files", way) as client:
        yield client


@pytest.fixture
def notes(folder: Path) -> Path:
    return written(folder / "notes.txt", OLD)


def written(path: Path, text: str) -> Path:
    path.write_bytes(text.encode())
    return path


def read(path: Path) -> str:
    return path.read_bytes().decode()


async def test_tools_and_reads_are_the_servers_own_but_for_the_blocked_one(
    client: Client, folder: Path, notes: Path
) -> None:
    reads: dict[str, dict[str, object]] = {
        "read_text_file": {"path": str(notes), "head": 1},
        "read_media_file": {"path": str(written(folder / "dot.png", "\x89PNG\0"))},
        "read_multiple_files": {"paths": [str(notes), f"{folder}/missing"]},
        "list_directory": {"path": str(folder)},
        "list_directory_with_sizes": {"path": str(folder), "sortBy": "size"},
        "directory_tree": {"path": str(folder)},
        "search_files": {"path": str(folder), "pattern": "*.txt"},
        "get_file_info": {"path": str(notes)},
        "list_allowed_directories": {},
    }
    async with direct("filesystem", folder) as unguarded:
        await assert_tools(client, unguarded, "read_file")
        for tool, args in reads.items():
            assert await call(client, tool, **args) == await call(unguarded, tool, **args)
    await stopped(client, 403, "read_file", path=str(notes))


async def test_a_clients_roots_do_not_replace_the_allowed_folder(
    proxy: Proxy, way: Way, folder: Path, tmp_path: Path
) -> None:
    async def roots(context: object) -> ListRootsResult:
        return ListRootsResult.model_validate({"roots": [{"uri": tmp_path.as_uri()}]})

    async def allowed(client: Client) -> list[str]:
        return text_of(await call(client, "list_allowed_directories")).splitlines()[1:]

    private = written(tmp_path / "private.txt", "Private")
    async with (
        proxy.connect("files", way, list_roots_callback=roots) as offering,
        direct("filesystem", folder, list_roots_callback=roots) as unguarded,
    ):
        # With no proxy they do, a moment after the client connects.
        with anyio.fail_after(60):
            while await allowed(unguarded) != [str(tmp_path)]:  # noqa: ASYNC110
                await anyio.sleep(0.05)
        assert await allowed(offering) == [str(folder)]
        attempt = await offering.call_tool("read_text_file", {"path": str(private)})
        assert text_of(attempt).startswith("Access denied")


async def test_a_misspelt_dry_run_is_refused(client: Client, notes: Path) -> None:
    edit = {"path": str(notes), "edits": [{"oldText": "first", "newText": "only"}]}
    assert "dry_run" in (await stopped(client, 400, "edit_file", **edit, dry_run=True))["text"]
    await call(client, "edit_file", **edit, dryRun=True)
    assert read(notes) == OLD
    await call(client, "edit_file", **edit)
    assert read(notes) == OLD.replace("first", "only")


async def test_overwrites_are_counted_new_files_are_not_and_the_old_text_is_kept(
    client: Client, proxy: Proxy, folder: Path
) -> None:
    paths = [folder / f"new-{n}.txt" for n in range(7)]
    for path in paths:
        await call(client, "write_file", path=str(path), content=OLD)
    for path in paths[:5]:
        await call(client, "write_file", path=str(path), content="")
    held = await stopped(client, 202, "write_file", path=str(paths[5]), content="")
    assert held["impact"]["files_overwritten"] == 1
    assert list(map(read, paths)) == [""] * 5 + [OLD] * 2

    last = proxy.as_owner("call", "show", "--id", proxy.as_owner("call", "list")[0]["id"])
    assert json.loads(last["before"]["content"]) == {"content": OLD}


async def test_a_move_waits_for_an_owner(client: Client, proxy: Proxy, notes: Path) -> None:
    moved = notes.parent / "archive/notes.txt"
    await call(client, "create_directory", path=str(moved.parent))
    move = {"source": str(notes), "destination": str(moved)}
    request = (await stopped(client, 202, "move_file", **move))["approvalId"]
    assert list(notes.parent.rglob("notes.txt")) == [notes]

    proxy.as_owner("approval", "approve", "--id", request)
    assert text_of(await call(client, "move_file", **move)).startswith("Successfully moved")
    assert (list(notes.parent.rglob("notes.txt")), read(moved)) == ([moved], OLD)
