"""Edits that are within a request's limits, and far larger to work out or to describe."""

from faults.bounds.harness import AS_SHIPPED, watch
from rig.bench import Bench
from rig.client import Call, Request, commands
from rig.server import Server


def renames(bench: Bench) -> None:
    """One batch renames each option of a field."""
    server, options = bench.server(settings=AS_SHIPPED), 300 if bench.short else 1_000
    token = server.token("agent")
    for app, width in [("short", 8), ("long", 850)]:
        old, new = ([f"{age} {n}".ljust(width, ".") for n in range(options)] for age in ("a", "b"))
        field = {"id": "choice", "type": "select", "options": old}
        server.run(Call("app create", id=app, **{"from": {"name": app, "fields": [field]}}))
        batch = [rename(app, place, label) for place, label in enumerate(new)]
        # So a refusal can only be for the batch's size.
        server.run(rename(app, 0, "Renamed"), rename(app, 0, old[0]), credential=token)

        with watch(bench, server, f"{app} labels") as watched:
            reply = watched.send(commands(token, batch))
        stored = [it["label"] for it in server.run(Call("form query", app=app))[0]["options"]]
        if watched.is_served(reply):
            watched.check(stored == new, "each option is renamed", stored[-1])
        else:
            watched.check(stored == old, "a refusal changes nothing", stored[0])
    bench.check_store(server)


def rename(app: str, place: int, label: str) -> Call:
    name = f"options.{place}.label"
    return Call("form set-property", app=app, id="choice", property=name, value=label)


def definition(bench: Bench) -> None:
    """An app is created with thirty times the fields that it may have."""
    server = bench.server(settings=AS_SHIPPED)
    token = server.token("agent")
    server.send(create(token, "small", 10)).data()
    with watch(bench, server, "30,000 fields") as watched:
        reply = watched.send(create(token, "large", 30_000))
    watched.check(not watched.is_served(reply), "it is refused", reply)
    watched.check(not exists(server, "large"), "a refusal changes nothing", "the app is there")
    bench.check_store(server)


def create(token: str, app: str, size: int) -> Request:
    fields = [{"id": f"f{number}"} for number in range(size)]
    return commands(
        token, [Call("app create", id=app, **{"from": {"name": app, "fields": fields}})]
    )


def exists(server: Server, app: str) -> bool:
    return server.send(commands(server.owner(), [Call("app use", app=app)])).status != 404
