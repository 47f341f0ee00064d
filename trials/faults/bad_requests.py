"""Oversized, deeply nested and never-finished requests, in hundreds, beside ordinary ones."""

import asyncio
import json
import resource
import socket
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import cycle, islice

from faults import writes
from faults.form import Form
from faults.load import Load, verify
from rig import memory
from rig.background import repeating
from rig.bench import Bench
from rig.client import Call, commands
from rig.report import Report
from rig.server import Server

MIB = 1 << 20
CAP_MIB = 256
# In seconds. The server waits for ten before it gives up on a request.
QUICKLY, AFTER_WAITING, SERVED_WITHIN = 10, 20, 5


@dataclass(frozen=True)
class Bad:
    name: str
    start: bytes
    # The statuses that refuse it, and "closed" if the server need not reply.
    refusals: str
    # Sent after the start, again and again, at this interval.
    more: bytes = b""
    interval: float = 0


def run(bench: Bench) -> None:
    allow_many_sockets()
    server, report = bench.server(), bench.report
    form, at_once = Form(server, "busy"), 200 if bench.short else 600
    report.note("memory cap", f"{CAP_MIB} MiB of watched RSS")
    report.note("connections in each wave", at_once)
    load = Load(server, writes.posts(form), writes.submissions(form), pause=0.02)
    with capped(server, report), load.running():
        for name, kinds, seconds in [
            ("oversized", oversized(form), QUICKLY),
            ("nested", nested(form), QUICKLY),
            ("never finished", never_finished(form), AFTER_WAITING),
        ]:
            wave = list(islice(cycle(kinds), at_once))
            outcomes = asyncio.run(send_all(server.port, wave, seconds))
            for bad, (outcome, _) in zip(wave, outcomes, strict=True):
                claim = f"{bad.name} gets one of {bad.refusals} within {seconds} s"
                report.check(outcome in bad.refusals.split(), claim, outcome)
            counts = sorted(Counter(outcome for outcome, _ in outcomes).items())
            report.note(name, ", ".join(f"{outcome} ×{times}" for outcome, times in counts))
            report.note(f"{name}: slowest, s", f"{max(took for _, took in outcomes):.1f}")
            report.check(load.wait_for_progress(SERVED_WITHIN), "others are still served", name)
            if not server.is_running():
                report.check(False, "the server survives", name)
                return

    for write in load.writes():
        reply = write.replies[0]
        is_served = write.acknowledges(reply) and reply.seconds < SERVED_WITHIN
        report.check(is_served, f"a submission is served within {SERVED_WITHIN} s", reply)
        report.count("ordinary submissions served", is_served)
    slowest = max(write.replies[0].seconds for write in load.writes())
    report.note("slowest submission, s", f"{slowest:.2f}")
    verify(report, load.writes(), form.traces())


def oversized(form: Form) -> list[Bad]:
    filler = b"x" * 65_536
    open_head = f"GET {form.link} HTTP/1.1\r\nX-Filler: ".encode()
    chunked = head(form.link, "Transfer-Encoding: chunked")
    chunk = b"%x\r\n%b\r\n" % (len(filler), filler)
    return [
        Bad("an endless head", open_head, "431", filler),
        Bad("a body of 1 GiB", head(form.link, f"Content-Length: {1 << 30}"), "413 503", filler),
        Bad("an endless chunked body", chunked, "413 503", chunk),
    ]


def nested(form: Form) -> list[Bad]:
    api, token = "/api/v1/commands", f"Authorization: {form.server.token('writer')}"
    answer, argument = b'{"answers":{"note":%b}}', b'{"calls":[{"args":{"title":%b}}]}'
    deep, deeper = (b"[" * depth + b"]" * depth for depth in (5_000, 500_000))
    # Within every limit, but many times its size once it is parsed.
    bushy = json.dumps([[[[0]]]] * 120_000, separators=(",", ":")).encode()
    condition = "(" * 900 + "mark = x" + ")" * 900
    call = commands("", [Call("form add", app=form.app, id="deep", showIf=condition)])
    return [
        Bad("an answer 5,000 deep", post(form.link, answer % deep), "400"),
        Bad("an answer 500,000 deep", post(form.link, answer % deeper), "400 503"),
        Bad("an answer of 360,000 lists", post(form.link, answer % bushy), "400 413 503"),
        Bad("an argument 500,000 deep", post(api, argument % deeper, token), "400 503"),
        Bad("a condition 900 deep", post(api, call.body or b"", token), "400"),
    ]


def never_finished(form: Form) -> list[Bad]:
    open_head = f"POST {form.link} HTTP/1.1\r\nX-Filler: ".encode()
    small, large = (post(form.link, b" " * size) for size in (1_000, MIB))
    return [
        Bad("a silent connection", b"", "408 closed"),
        Bad("a head that stops", open_head + b"x" * 60_000, "408 closed"),
        Bad("a head that drips", open_head, "408 closed", b"x", interval=1),
        Bad("a small body that stops", small[:-1], "408"),
        Bad("a large body that stops", large[:-1], "408 503"),
        Bad("a body that drips", small[:-999], "408", b" ", interval=1),
    ]


def head(path: str, *headers: str) -> bytes:
    lines = [f"POST {path} HTTP/1.1", "Host: 127.0.0.1", "Content-Type: application/json"]
    return "\r\n".join([*lines, *headers, "", ""]).encode()


def post(path: str, body: bytes, *headers: str) -> bytes:
    return head(path, f"Content-Length: {len(body)}", *headers) + body


async def send_all(port: int, wave: list[Bad], seconds: float) -> list[tuple[str, float]]:
    return await asyncio.gather(*(send(port, bad, seconds) for bad in wave))


async def send(port: int, bad: Bad, seconds: float) -> tuple[str, float]:
    """How the server ended it, and after how long."""
    loop, began = asyncio.get_running_loop(), time.monotonic()
    with socket.socket() as connection:
        connection.setblocking(False)
        try:
            async with asyncio.timeout(seconds):
                await loop.sock_connect(connection, ("127.0.0.1", port))
                outcome = await converse(connection, bad)
        except TimeoutError:
            outcome = "left open"
        except OSError:
            outcome = "no connection"
    return outcome, time.monotonic() - began


async def converse(connection: socket.socket, bad: Bad) -> str:
    loop, reply = asyncio.get_running_loop(), b""

    async def talk() -> None:
        with suppress(ConnectionError):
            await loop.sock_sendall(connection, bad.start)
            while bad.more:
                await asyncio.sleep(bad.interval)
                await loop.sock_sendall(connection, bad.more)

    talking = asyncio.create_task(talk())
    try:
        with suppress(ConnectionError):
            reply = await loop.sock_recv(connection, 4096)
    finally:
        talking.cancel()
        await asyncio.wait([talking])
    if reply.startswith(b"HTTP/1.1 503") and b"retry-after:" not in reply.lower():
        return "503 with no Retry-After"
    return reply.split()[1].decode() if reply else "closed"


@contextmanager
def capped(server: Server, report: Report) -> Iterator[None]:
    """Kills a server whose peak passes the cap, as the kernel would in a container."""
    peak = memory.Peak(server.process.pid)

    def enforce() -> None:
        peak.read()
        if peak.mib > CAP_MIB:
            server.kill()

    with repeating(enforce, memory.READ_EVERY):
        yield
    report.note("peak RSS, MiB", peak.mib)
    report.check(peak.mib <= CAP_MIB, "memory stays under the cap", f"killed at {peak.mib} MiB")


def allow_many_sockets() -> None:
    """For this process, and for the server that it will start."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
