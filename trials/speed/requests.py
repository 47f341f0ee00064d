"""A read, a submission and an edit, each beside a bare route that gets the same requests."""

import time
from collections.abc import Callable

from rig.bench import Bench
from rig.client import Call, command_string, commands
from speed.compare import Target, in_turns, ratio
from speed.peers import Bare, PocketBase
from speed.survey import Survey
from speed.wrk import Wrk


def query(bench: Bench) -> None:
    survey = Survey.create(bench.server(), "survey")
    survey.fill(1_000)
    compare_queries(bench, survey, Target(lowest=0.4))


def answered_query(bench: Bench) -> None:
    """Each response changes the counts in the reply. They go on in the baseline's turns too."""
    survey, report = Survey.create(bench.server(), "survey"), bench.report
    survey.fill(1_000)
    began = time.monotonic()
    with survey.being_answered(pause=0.005) as replies:
        compare_queries(bench, survey, Target(lowest=0.25))
    report.note("submissions meanwhile, a second", round(len(replies) / (time.monotonic() - began)))
    for reply in replies:
        report.check(reply.status == 200, "submissions go on", reply)
    token = survey.server.token("agent")
    first = survey.server.run(Call("form query", app="survey"), credential=token)[0]
    report.check(first["answers"] == 1_000 + len(replies), "its counts are current", first)


def compare_queries(bench: Bench, survey: Survey, target: Target) -> None:
    server, token = survey.server, survey.server.token("agent")
    for door, request in [
        ("string", command_string(token, "form query --app survey")),
        ("typed", commands(token, [Call("form query", app="survey")])),
    ]:
        reply = server.send(request).text
        bench.report.check(reply.count("What would you") >= 25, "it lists 25 fields", reply)
        bench.report.note(f"{door}: reply, bytes", len(reply))
        measures = {
            f"{door}: Formgate": Wrk(bench, server.port, [request]).rate,
            f"{door}: bare route": Bare(bench, reply).load(bench, "/reply", [request]).rate,
        }
        ours, theirs = in_turns(bench, "a second", measures)
        ratio(bench.report, f"{door}: share of the bare route", ours, theirs, target)


def submit(bench: Bench) -> None:
    survey, report = Survey.create(bench.server(), "survey"), bench.report
    load = Wrk(bench, survey.server.port, survey.submissions())
    inserts = Bare.beside(bench, survey.server.store).load(bench, "/insert", survey.submissions())
    measures: dict[str, Callable[[], float]] = {"Formgate": load.rate, "bare insert": inserts.rate}
    if bench.options.pocketbase:
        measures |= pocketbase(bench)
    ours, theirs, *others = in_turns(bench, "a second", measures)
    share, speed = (0.5, 4) if report.store == "postgres" else (0.4, 10)
    ratio(report, "share of the bare insert", ours, theirs, Target(lowest=share))
    if others:
        ratio(report, "speed over synced PocketBase", ours, others[0], Target(lowest=speed))
    stored = survey.count()
    report.check(stored >= load.replies, "each is stored", f"{stored} of {load.replies}")


def update(bench: Bench) -> None:
    survey, report = Survey.create(bench.server(), "survey"), bench.report
    survey.fill(1_000)
    server, token = survey.server, survey.server.token("agent")
    requests = survey.rewordings(token)
    load = Wrk(bench, server.port, requests)
    inserts = Bare(bench).load(bench, "/insert", requests)
    ours, theirs = in_turns(bench, "µs", {"Formgate": load.latency, "bare insert": inserts.latency})
    ratio(report, "latency over the bare insert's", ours, theirs, Target(highest=2))
    # A request that was held, or that changed nothing, would succeed too.
    made = server.run(Call("history list", app="survey"))[0]["revision"]
    report.check(made >= load.replies, "each is a revision", f"{made} of {load.replies}")


def pocketbase(bench: Bench) -> dict[str, Callable[[], float]]:
    peer = PocketBase(bench, with_hook=True)
    load = Wrk(bench, peer.port, peer.submissions())

    def rate(level: int) -> float:
        peer.set_synchronous(level)
        return load.rate()

    return {
        "PocketBase, synced": lambda: rate(peer.FULL),
        "PocketBase, default": lambda: rate(peer.NORMAL),
    }
