"""A draft is replayed whole for each edit that it takes, so an edit's cost grows with the draft."""

from itertools import count

from rig.bench import Bench
from rig.client import Call, commands
from speed.compare import in_turns
from speed.survey import Survey, fields


def run(bench: Bench) -> None:
    for size, calls in [(25, 40), (50, 100) if bench.short else (1_000, 2_000)]:
        measure(bench, size, calls)


def measure(bench: Bench, size: int, calls: int) -> None:
    """A protected form of `size` fields, whose draft already holds `calls` rewordings."""
    server, report = bench.server(bench.store(name=f"store-{size}")), bench.report
    Survey.create(server, "survey").fill(1_000)
    ids = [field["id"] for field in fields()]
    for number in range(len(ids), size):
        ids.append(f"field{number}")
        server.run(Call("form add", app="survey", id=ids[-1], type="radio", options="A,B,C,D,E"))
    server.run(Call("app protect", app="survey"))
    token, numbers, requests = server.token("agent"), count(), list[str]()

    def reword(edits: int = 1) -> float:
        batch = [
            Call("form update", app="survey", id=ids[number % size], title=f"Wording {number}")
            for number in (next(numbers) for _ in range(edits))
        ]
        reply = server.send(commands(token, batch))
        report.check(reply.data().get("drafted") is True, "it is drafted", reply)
        requests.append(reply.data()["approvalId"])
        return reply.seconds * 1000

    reword(calls)
    name = f"{calls:,} calls on {size:,} fields"
    in_turns(bench, "ms", {f"{name}: one more": reword})
    approval = server.send(commands(server.owner(), [Call("approval approve", id=requests[-1])]))
    report.note(f"{name}: publishing, ms", round(approval.seconds * 1000))
    titles = [field["title"] for field in server.run(Call("form query", app="survey"))]
    report.check(all(it.startswith("Wording") for it in titles), "each is published", approval)
