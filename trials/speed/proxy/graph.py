"""A memory server's graph, and the read and the write that are timed on it."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from rig.report import Report
from speed.proxy.clients import Client

SIZE = 20
JUNK = "junk"


def entity(name: str) -> dict[str, object]:
    return {"name": name, "entityType": "person", "observations": ["Likes tea", "Lives in Leeds"]}


def relation(name: str) -> dict[str, object]:
    return {"from": name, "to": "person0", "relationType": "knows"}


def lines(name: str) -> str:
    """An entity with one relation, as the server stores them."""
    records = {"type": "entity", **entity(name)}, {"type": "relation", **relation(name)}
    return "".join(f"\n{json.dumps(it)}" for it in records)


class Graph:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.env = {"MEMORY_FILE_PATH": str(file), "PATH": os.environ["PATH"]}
        file.write_text("".join(lines(f"person{n}") for n in range(SIZE)))

    def add_junk(self) -> None:
        """The server reads its file for each call, so every deletion meets the same graph."""
        with self.file.open("a") as file:
            file.write(lines(JUNK))


@dataclass
class Caller:
    """Its methods check what came of a call, and return the milliseconds that it took."""

    report: Report
    client: Client
    graph: Graph
    is_direct: bool = False
    writes: int = 0

    def read(self, name: str = "person1") -> float:
        result, taken = self.client.call("open_nodes", names=[name])
        expected = {"entities": [entity(name)], "relations": [relation(name)]}
        self.report.check(result.get("structuredContent") == expected, "a read is right", result)
        return taken

    def write(self) -> float:
        """A direct one first makes the read that the proxy would."""
        self.graph.add_junk()
        reading = self.read(JUNK) if self.is_direct else 0
        result, taken = self.client.call("delete_entities", entityNames=[JUNK])
        self.writes += 1
        has_succeeded = result.get("structuredContent", {}).get("success") is True
        self.report.check(has_succeeded, "a write gets the server's reply", result)
        self.report.check(JUNK not in self.graph.file.read_text(), "a write takes effect", result)
        return reading + taken
