"""Twenty respondents, on two nodes, go for a form's five places at the same moment."""

import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

from faults import writes
from faults.form import Form
from faults.writes import Write
from rig.bench import Bench
from rig.server import Server

CAP, RACERS = 5, 20


def run(bench: Bench) -> None:
    first, report = bench.server(), bench.report
    nodes = [first, bench.node(first.store)]
    for number in range(10 if bench.short else 200):
        form = Form(first, f"race{number}", cap=CAP)
        racers = [
            *islice(writes.posts(form), RACERS // 2),
            *islice(writes.submissions(form), RACERS // 2),
        ]
        race(racers, nodes)
        winners = [it for it in racers if it.is_acknowledged()]
        stored, thanked = form.traces(), [it.traces[0] for it in winners]
        report.check(stored.total() == CAP, "exactly the cap is stored", stored)
        report.check(sorted(stored.elements()) == sorted(thanked), "they were thanked", thanked)
        report.count("races")
        report.count("responses stored", stored.total())
        for loser in (it for it in racers if not it.is_acknowledged()):
            reply = loser.replies[0]
            is_told = reply.status == 409 and "form is full" in reply.text
            report.check(is_told, "the others are told that it is full", loser)
            report.count("told that it is full", is_told)
        winning_nodes = {racers.index(it) % len(nodes) for it in winners}
        report.count("races with winners on both nodes", len(winning_nodes) > 1)
    contested = report.figures["races with winners on both nodes"]
    report.check(bench.short or contested != 0, "the nodes race each other", "one always won")
    bench.check_store(first)


def race(racers: list[Write], nodes: list[Server]) -> None:
    start = threading.Barrier(len(racers))

    def go(racer: Write, node: Server) -> None:
        start.wait()
        racer.send(node)

    with ThreadPoolExecutor(len(racers)) as pool:
        list(pool.map(go, racers, cycle(nodes)))
