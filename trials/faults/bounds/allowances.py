"""A token, or a visitor, stores as many bytes as it can, well within the rate of requests."""

import random
from collections.abc import Callable
from dataclasses import replace

from faults.bounds.harness import AS_SHIPPED, Watched, watch
from faults.form import Form
from rig.bench import Bench
from rig.client import Call, Request, commands, import_file
from rig.server import Server

# Each must be stopped before it has sent this many MiB.
TOKEN_MIB, IMPORTS_MIB, VISITOR_MIB = 100, 600, 32
GREEDY, OTHER = "192.0.2.2", "192.0.2.3"


def token(bench: Bench) -> None:
    server = bench.server(settings=AS_SHIPPED)
    greedy, other = server.token("agent"), server.token("agent")

    def create(credential: str, app: str) -> Request:
        # Each field counts as a change, so there are few, and the policy's limits stay far off.
        fields = [
            {"id": f"f{number}", "type": "select", "options": [noise(950) for _ in range(100)]}
            for number in range(10)
        ]
        definition = {"name": "Heavy", "fields": fields}
        return commands(credential, [Call("app create", id=app, **{"from": definition})])

    watched, taken = exhaust(bench, server, "a token", TOKEN_MIB, lambda n: create(greedy, f"a{n}"))
    stored = len(server.run(Call("app list", name="Heavy", all=True)))
    watched.check(stored == taken, "a refusal stores nothing", f"{stored} apps for {taken}")
    read = server.send(commands(greedy, [Call("app use", app="a0")]))
    watched.check(read.status == 200, "it can still read", read)
    for credential, app in [(other, "other"), (server.owner(), "owner")]:
        reply = server.send(create(credential, app))
        watched.check(reply.status == 200, "other tokens and owners can still write", reply)


def imports(bench: Bench) -> None:
    if bench.short:
        bench.report.skip("the allowance is hundreds of MiB")
        return
    server = bench.server(settings=replace(AS_SHIPPED, policy=bench.policy))
    form, greedy, rows = Form(server, "essays"), server.token("writer"), 1_000

    def upload(credential: str) -> Request:
        file = "mark,note\n" + "".join(f"r{row},{noise(40_000)}\n" for row in range(rows))
        return import_file(credential, form.app, file.encode())

    watched, taken = exhaust(bench, server, "a token", IMPORTS_MIB, lambda _: upload(greedy))
    stored = form.count()
    watched.check(stored == taken * rows, "a refusal stores nothing", f"{stored} for {taken} files")
    reply = server.send(upload(server.owner()))
    watched.check(reply.status == 200, "an owner can still import", reply)


def visitor(bench: Bench) -> None:
    server = bench.server(settings=AS_SHIPPED)
    form, fields = Form(server, "essays"), [f"essay{number}" for number in range(20)]
    server.run(*(Call("form add", app=form.app, id=it, type="textarea") for it in fields))

    def submit(address: str) -> Request:
        answers = {field: noise(50_000) for field in fields}
        return Request.json(form.link, {"answers": answers}).with_header("X-Forwarded-For", address)

    watched, taken = exhaust(bench, server, "a visitor", VISITOR_MIB, lambda _: submit(GREEDY))
    watched.check(form.count() == taken, "a refusal stores nothing", f"{form.count()} for {taken}")
    reply = server.send(submit(OTHER))
    watched.check(reply.status == 200, "another address can still send as much", reply)


def exhaust(
    bench: Bench, server: Server, name: str, most_mib: int, write: Callable[[int], Request]
) -> tuple[Watched, int]:
    """Writes until it is refused, and says how many writes were taken."""
    before, sent, taken = server.store.size(), 0, 0
    with watch(bench, server, name) as watched:
        while sent < most_mib << 20:
            request = write(taken)
            if not watched.is_served(watched.send(request)):
                break
            sent += len(request.body or b"")
            taken += 1
    last = watched.replies[-1]
    watched.check(taken > 0, "its first write is taken", last)
    watched.check(last.status == 429, f"it gets a 429 before {most_mib} MiB", last)
    watched.note("taken, MiB", sent >> 20)
    watched.note("the store's growth, MiB", (server.store.size() - before) >> 20)
    return watched, taken


def noise(length: int) -> str:
    """Text that PostgreSQL cannot compress."""
    return random.randbytes(length // 2).hex()
