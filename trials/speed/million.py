"""A form with a million responses: what must not grow with them, and exporting them all."""

import csv
import re
import subprocess
import time
from pathlib import Path

from rig.bench import Bench
from rig.client import command_string
from rig.server import Server
from speed.compare import Target, in_turns, ratio
from speed.survey import Survey, responses
from speed.wrk import Wrk


def run(bench: Bench) -> None:
    surveys = small_and_large(bench)
    token = surveys[0].server.token("agent")
    same_at_any_size(bench, "removal", "form remove --id age --dry-run", token, surveys)
    export(bench, surveys[1], token)


def summaries(bench: Bench) -> None:
    """Only an owner's quotes what people wrote. The agent's comes first, and scores them all."""
    surveys = small_and_large(bench)
    server = surveys[0].server
    same_at_any_size(bench, "agent's summary", "response summary", server.token("agent"), surveys)
    same_at_any_size(bench, "owner's summary", "response summary", server.owner(), surveys)
    reply = server.send(command_string(server.owner(), "response summary --app large"))
    bench.report.check("Respondent " in reply.text, "an owner's quotes text", reply)


def small_and_large(bench: Bench) -> tuple[Survey, Survey]:
    small, large = (100, 1_000) if bench.short else (10_000, 1_000_000)

    def fill(server: Server) -> None:
        Survey.create(server, "small").fill(small)
        began = time.monotonic()
        Survey.create(server, "large").fill(large)
        bench.report.note("import, s", round(time.monotonic() - began))

    server = bench.node(bench.copy_of(f"surveys-{large}", fill))
    return Survey(server, "small"), Survey(server, "large")


def same_at_any_size(
    bench: Bench, name: str, line: str, token: str, surveys: tuple[Survey, Survey]
) -> None:
    measures = {}
    for survey in surveys:
        request, count = command_string(token, f"{line} --app {survey.app}"), survey.count()
        first = survey.server.send(request)
        counted = re.search(rf'"(responses|answers)":{count}\b', first.data())
        bench.report.check(bool(counted), f"the {name} counts them all", first)
        bench.report.note(f"first {name} of {count:,}, ms", round(first.seconds * 1000))
        measures[f"{name} of {count:,}"] = Wrk(bench, survey.server.port, [request]).latency
    small, large = in_turns(bench, "µs", measures)
    ratio(bench.report, f"{name}: large over small", large, small, Target(highest=2))


def export(bench: Bench, survey: Survey, token: str) -> None:
    server, report, count = survey.server, bench.report, survey.count()
    file, flat = bench.folder / "export.csv", bench.folder / "flat.db"
    # A new process, whose peak owes nothing to the imports, nor to hashing a password.
    server.restart()
    url = f"http://127.0.0.1:{server.port}/api/v1/apps/{survey.app}/export?format=csv&bom=false"
    ours = ["curl", "-sSf", "--noproxy", "*", "-H", f"Authorization: {token}", url]
    theirs = ["sqlite3", "-csv", "-header", str(flat), "SELECT * FROM flat"]

    seconds(ours, file)
    subprocess.run(["sqlite3", flat, f".import --csv '{file}' flat"], check=True)
    seconds(theirs, flat.with_suffix(".csv"))
    with file.open(newline="") as one, flat.with_suffix(".csv").open(newline="") as other:
        same = sum(a == b for a, b in zip(csv.reader(one), csv.reader(other), strict=True))
    report.check(same == count + 1, "both write the same rows", f"{same} are the same")
    with file.open(newline="") as one:
        for sent, row in zip(responses(1_000), csv.DictReader(one), strict=False):
            report.check(all(row[it] == str(sent[it]) for it in sent), "it has what was sent", row)
    report.note("export, MiB", file.stat().st_size >> 20)

    bench.sync_disk()
    # They go on in the baseline's turns too.
    with survey.being_answered(pause=0.02) as replies:
        measures = {"export": lambda: seconds(ours), "sqlite3 -csv": lambda: seconds(theirs)}
        mine, baseline = in_turns(bench, "s", measures)
    ratio(report, "export: time over sqlite3's", mine, baseline, Target(highest=2))
    report.note("export: peak RSS, MiB", server.peak_mib())
    report.check(all(it.status == 200 for it in replies), "submissions go on", replies[-1])
    report.note("export: submissions meanwhile", len(replies))
    report.note("export: the slowest, ms", round(max(it.seconds for it in replies) * 1000))


def seconds(command: list[str], output: Path = Path("/dev/null")) -> float:
    with output.open("wb") as file:
        began = time.monotonic()
        subprocess.run(command, stdout=file, check=True)
        return time.monotonic() - began
