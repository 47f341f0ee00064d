"""Pages that are costly to read back, or to draw."""

import csv
from concurrent.futures import ThreadPoolExecutor

from faults.bounds.harness import AS_SHIPPED, watch
from faults.form import Form
from rig import page
from rig.bench import Bench
from rig.client import Call, Request, commands

POSTS_AT_ONCE = 32
# Escaping `>` makes four bytes of one. A quotation for each makes 27.
MAX_PAGE_OVER_SOURCE = 5


def old_pages(bench: Bench) -> None:
    """Pages are posted long after they were drawn: many of one revision, and then one each of many,
    from one address and from many."""
    server = bench.server()
    revisions, posts = (240, 60) if bench.short else (10_000, 250)
    form = Form(server, "edited")

    def draw() -> dict[str, str]:
        return page.inputs(server.send(Request(form.link)).text)

    # Each page's inputs, and the revision that drew it.
    oldest = [(draw(), 1) for _ in range(posts)]
    scattered = []
    for revision in range(2, revisions + 2):
        server.run(Call("form update", app=form.app, id="note", title=f"Wording {revision}"))
        if revision % (revisions // (2 * posts)) == 0:
            scattered.append((draw(), revision))
    server.restart(AS_SHIPPED)

    for name, pages, addresses in [
        ("one revision", oldest, 1),
        ("many revisions, one address", scattered[::2], 1),
        ("many revisions and addresses", scattered[1::2], posts),
    ]:
        marks = [f"{name} {number}" for number in range(len(pages))]
        requests = [
            from_address(Request.form(form.link, {**inputs, "mark": marks[n]}), n % addresses)
            for n, (inputs, _) in enumerate(pages)
        ]
        with watch(bench, server, name) as watched, ThreadPoolExecutor(POSTS_AT_ONCE) as pool:
            replies = list(pool.map(watched.send, requests))
        rows = csv.DictReader(form.exported())
        stored = {row["mark"]: int(row["_revision"]) for row in rows}
        watched.check(any(it.status == 200 for it in replies), "some are taken", replies[0])
        if pages is not oldest and addresses == 1:
            is_limited = any(reply.status == 429 for reply in replies)
            watched.check(is_limited, "it meets a rate limit", "none got a 429")
        for mark, (_, revision), reply in zip(marks, pages, replies, strict=True):
            if watched.is_served(reply, in_a_crowd=True):
                watched.check(stored.get(mark) == revision, "it answers the form as drawn", mark)
            else:
                watched.check(mark not in stored, "a refusal stores nothing", mark)
                is_kept = page.inputs(reply.text).get("mark") == mark
                watched.check(is_kept, "a refusal's page holds what was typed", reply)


def from_address(request: Request, number: int) -> Request:
    return request.with_header("X-Forwarded-For", f"198.51.100.{number + 1}")


def markdown(bench: Bench) -> None:
    """A token fills a form with text that is quoted 10,000 deep, and people open it."""
    server = bench.server(settings=AS_SHIPPED)
    token, form = server.token("agent"), Form(server, "quoted")
    texts = [">" * 9_990 + f" Text {number}" for number in range(10 if bench.short else 90)]
    calls = [
        Call("form add", app=form.app, id=f"text{number}", type="text", content=text)
        for number, text in enumerate(texts)
    ]
    server.run(
        Call("form add", app=form.app, id="plain", type="text", content="> A quotation"),
        credential=token,
    )
    empty = server.send(Request(form.link)).size

    with watch(bench, server, "nested quotations") as watched:
        added = watched.send(commands(token, calls))
        pages = watched.send_together([Request(form.link)] * 16)
    shown = len(texts) if watched.is_served(added) else 0
    fields = len(server.run(Call("form query", app=form.app)))
    watched.check(fields == 3 + shown, "it adds all, or a refusal none", f"{fields} fields")
    most = empty + MAX_PAGE_OVER_SOURCE * sum(map(len, texts))
    watched.check(any(it.status == 200 for it in pages), "the page opens", pages[0])
    for reply in [it for it in pages if watched.is_served(it, in_a_crowd=True)]:
        watched.check(reply.size <= most, "a page is in proportion to its text", reply.size)
        is_whole = all(f"Text {number}" in reply.text for number in range(shown))
        watched.check(is_whole, "it shows each text", "some are missing")
