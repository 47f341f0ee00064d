"""A summary of a few responses whose reply would have a count for each option in each group."""

from faults.bounds.harness import AS_SHIPPED, watch
from rig.bench import Bench
from rig.client import Call, commands, import_file
from rig.server import Server

GROUPS, OPTIONS = 100, 1_000
# A smaller group is withheld from an agent.
IN_A_GROUP = 5


def run(bench: Bench) -> None:
    server = bench.server(settings=AS_SHIPPED)
    token = server.token("agent")
    # So a refusal can only be for a summary's size.
    build(server, "narrow", 0, 1)
    server.run(by_group("narrow"), credential=token)

    for size in [10] if bench.short else [10, 50]:
        for role, credential, answered in [("owner", server.owner(), 1), ("agent", token, GROUPS)]:
            app = f"{role}{size}"
            build(server, app, size, answered)
            with watch(bench, server, f"{size} fields, {role}") as watched:
                reply = watched.send(commands(credential, [by_group(app)]))
            if watched.is_served(reply):
                summary = reply.data()["results"][0]
                counts = [summary["responses"], summary["groups"][0]["responses"]]
                expected = [IN_A_GROUP * answered, IN_A_GROUP]
                watched.check(counts == expected, "it counts them in their group", counts)


def by_group(app: str) -> Call:
    return Call("response summary", app=app, by="group")


def build(server: Server, app: str, size: int, answered: int) -> None:
    """It has `size` long fields, and responses in its first `answered` groups."""
    sizes = {"group": GROUPS, **{f"choice{number}": OPTIONS for number in range(size)}}
    server.run(Call("app create", id=app, name=app))
    for field, options in sizes.items():
        labels = [f"Option {number}" for number in range(options)]
        server.run(Call("form add", app=app, id=field, type="select", options=labels))
    rows = [",".join([f"Option {group}"] * len(sizes)) for group in range(answered)]
    file = "\n".join([",".join(sizes), *rows * IN_A_GROUP]).encode()
    server.send(import_file(server.owner(), app, file)).data()
