"""How many times a request waits for PostgreSQL, as counted by a relay between the two."""

import time
from collections.abc import Callable
from itertools import count
from math import inf

from rig.bench import Bench
from rig.client import Call, Request, commands, send
from rig.report import mark_if_missed
from rig.server import Settings
from speed.peers import Bare
from speed.survey import RATINGS, Survey

MOST_FOR_A_READ, MOST_FOR_AN_EDIT = 2, 5
# In seconds. Statements that the node sends closer together than this count as one round trip.
GATHER = 0.01


def run(bench: Bench) -> None:
    store, report = bench.store(), bench.report
    relay = bench.relay(store, GATHER)
    server = bench.server(store)
    survey, token = Survey.create(server, "survey"), server.token("agent")
    survey.fill(1_000)
    server.restart(Settings(bench.policy, database_url=relay.url))
    # A node tidies the store as it starts, and that traffic is no request's.
    for _ in range(25):
        relay.take_traffic()
        time.sleep(0.2)
        if relay.take_traffic().round_trips == 0:
            break
    numbers, submission = count(), survey.submissions()[0]

    def trips(port: int, request: Request) -> int:
        relay.take_traffic()
        reply = send(port, request)
        report.check(reply.status == 200, "every request succeeds", reply)
        return relay.take_traffic().round_trips

    def measure(name: str, port: int, make: Callable[[], Request], most: float = inf) -> int:
        # The fewest leaves out preparing statements, and the node's own polling.
        fewest = min(trips(port, make()) for _ in range(3 if bench.short else 9))
        report.note(name, f"{fewest}" + mark_if_missed(fewest > most))
        report.check(fewest > 0, "the relay sees the traffic", name)
        return fewest

    def read(name: str, make: Callable[[], Request]) -> None:
        measure(name, server.port, make, MOST_FOR_A_READ)

    def edit(name: str, size: int, make: Callable[[int], Call]) -> None:
        def batch() -> Request:
            return commands(token, [make(next(numbers)) for _ in range(size)])

        measure(f"{name} ×{size:,}", server.port, batch, MOST_FOR_AN_EDIT)

    def query_after_a_response() -> Request:
        server.send(submission).data()
        return query

    query = commands(token, [Call("form query", app="survey")])
    read("form query", lambda: query)
    read("form query, after a response", query_after_a_response)
    read("app list", lambda: commands(token, [Call("app list")]))
    read("a form's page", lambda: Request(survey.link))
    measure("a submission that arrives alone", server.port, lambda: submission)
    for size in (1, 10) if bench.short else (1, 10, 100, 1_000):
        edit("form update", size, reword)
    for size in (1, 10) if bench.short else (1, 10, 80):
        edit("form add", size, lambda number: Call("form add", app="survey", id=f"added{number}"))

    bare = Bare(bench, url=relay.url)
    baseline = measure("the bare insert", bare.port, lambda: Request("/insert", b"{}"))
    report.check(baseline == 1, "the relay counts one statement as one round trip", baseline)


def reword(number: int) -> Call:
    field = RATINGS[number % len(RATINGS)]
    return Call("form update", app="survey", id=field, title=f"Wording {number}")
