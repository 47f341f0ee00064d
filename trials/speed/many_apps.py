"""What must not grow with the number of apps: an edit of one, and the first page of their list."""

from rig.bench import Bench
from rig.client import Call, command_string
from rig.server import Server
from speed.compare import Target, in_turns, ratio
from speed.survey import Survey
from speed.wrk import Wrk


def run(bench: Bench) -> None:
    report, sizes = bench.report, (30, 300) if bench.short else (500, 5_000)
    servers, edits, lists = list[Server](), list[Wrk](), list[Wrk]()
    for size in sizes:
        # It is not kept for another run, by when the day's spending would have lapsed.
        server = bench.server(bench.store(name=f"store-{size}"))
        token = fill(server, size)
        listed = server.run(Call("app list"), credential=token)
        report.check(len(listed) == 20, "the list has a full page", len(listed))
        servers.append(server)
        edits.append(Wrk(bench, server.port, Survey(server, "survey").rewordings(token)))
        lists.append(Wrk(bench, server.port, [command_string(token, "app list")]))

    for name, loads in [("an edit", edits), ("app list", lists)]:
        measures = {f"{name} at {n:,} apps": it.latency for n, it in zip(sizes, loads, strict=True)}
        few, many = in_turns(bench, "µs", measures)
        ratio(report, f"{name}: many over few", many, few, Target(highest=2))
    # A request that was held, or that changed nothing, would succeed too.
    for server, load in zip(servers, edits, strict=True):
        made = server.run(Call("history list", app="survey"))[0]["revision"]
        report.check(made >= load.replies, "each edit is a revision", f"{made} of {load.replies}")


def fill(server: Server, size: int) -> str:
    """Returns the token that made the apps, each of which counts against the policy's limits."""
    Survey.create(server, "survey").fill(1_000)
    token = server.token("agent")
    definition = {"name": "Poll", "fields": [{"id": "name"}, {"id": "comment", "type": "textarea"}]}
    for number in range(size - 1):
        create = Call("app create", id=f"poll{number}", **{"from": definition})
        server.run(create, credential=token)
    return token
