"""One import is killed again and again while it stores its rows, and must still go through."""

from contextlib import closing
from http.client import HTTPConnection

from faults import writes
from faults.form import Form
from faults.load import verify
from rig.bench import Bench
from rig.client import Request
from rig.server import Server

# One more than the imports that a sender may have under way.
KILLS = 5
# The server reports its progress after each 5,000.
ROWS = 10_000


def run(bench: Bench) -> None:
    server, report = bench.server(), bench.report
    form = Form(server, "stranded")
    write = next(writes.imports(form, server.token("writer"), ROWS))
    for _ in range(KILLS):
        request = write.request.with_header("Idempotency-Key", write.mark)
        report.count("kills with half of the rows stored", kill_halfway(server, request))
        server.start()
    kills = report.figures["kills with half of the rows stored"]
    report.check(kills == KILLS, "each attempt gets halfway", f"{kills} of {KILLS} did")
    report.check(write.send(server), "the import then succeeds", write)
    verify(report, [write], form.traces())
    bench.check_store(server)


def kill_halfway(server: Server, request: Request) -> bool:
    halfway = f'"phase":"storing","rows":{ROWS // 2}'.encode()
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST", request.path, request.body, request.headers)
        got_there = any(halfway in line for line in connection.getresponse())
        server.kill()
    return got_there
