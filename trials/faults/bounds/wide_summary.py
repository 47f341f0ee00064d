"""A summary of five responses whose reply would have a count for each option in each group."""

from faults.bounds.harness import AS_SHIPPED, watch
from rig.bench import Bench
from rig.client import Call, Request, commands
from rig.server import Server

GROUPS, OPTIONS, RESPONSES = 100, 1_000, 5


def run(bench: Bench) -> None:
    server = bench.server(settings=AS_SHIPPED)
    credentials = {"agent": server.token("agent"), "owner": server.owner()}
    for size in [10] if bench.short else [10, 50]:
        app = f"wide{size}"
        build(server, app, size)
        for role, credential in credentials.items():
            with watch(bench, server, f"{size} fields, {role}") as watched:
                reply = watched.send(commands(credential, [by_group(app)]))
            if watched.is_served(reply):
                summary = reply.data()["results"][0]
                counts = [summary["responses"], summary["groups"][0]["responses"]]
                watched.check(counts == [RESPONSES] * 2, "it counts them in their group", counts)

    # So a refusal above can only have been for its size.
    build(server, "narrow", 0)
    server.run(by_group("narrow"), credential=credentials["agent"])


def by_group(app: str) -> Call:
    return Call("response summary", app=app, by="group")


def build(server: Server, app: str, size: int) -> None:
    """All of its responses are in the first group, which is then too large to be withheld."""
    sizes = {"group": GROUPS, **{f"choice{number}": OPTIONS for number in range(size)}}
    server.run(Call("app create", id=app, name=app))
    for field, options in sizes.items():
        labels = [f"Option {number}" for number in range(options)]
        server.run(Call("form add", app=app, id=field, type="select", options=labels))
    link = server.run(Call("share set", app=app, formType="visitor"))["shareUrl"]
    for _ in range(RESPONSES):
        server.send(Request.json(link, {"answers": dict.fromkeys(sizes, "Option 0")})).data()
