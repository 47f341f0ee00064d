"""What respondents really send: a request for a form's page, and a browser's post of it."""

from itertools import cycle
from urllib.parse import quote_plus

from rig import page
from rig.bench import Bench
from rig.client import Call, Request
from speed.compare import Target, in_turns, ratio
from speed.peers import Bare
from speed.survey import Survey, responses
from speed.wrk import Wrk

# A Lua pattern.
TICKET = 'name="_ticket" value="([^"]+)"'


def draw(bench: Bench) -> None:
    survey, report = Survey.create(bench.server(), "survey"), bench.report
    survey.fill(1_000)
    request = Request(survey.link)
    reply, again = (survey.server.send(request).text for _ in range(2))
    report.check(reply.count("What would you") >= 25, "it shows 25 fields", reply)
    tickets = {page.inputs(it)["_ticket"] for it in (reply, again)}
    report.check(len(tickets) == 2, "each page has its own ticket", tickets)
    report.note("reply, bytes", len(reply))
    measures = {
        "Formgate": Wrk(bench, survey.server.port, [request]).rate,
        "bare route": Bare(bench, reply).load(bench, "/reply", [request]).rate,
    }
    ours, theirs = in_turns(bench, "a second", measures)
    ratio(report, "share of the bare route", ours, theirs, Target(lowest=0.25))


def post(bench: Bench) -> None:
    survey, report = Survey.create(bench.server(), "survey"), bench.report
    port, filled = survey.server.port, filled_in(survey)
    thanked = 0

    def with_tickets(tickets: list[str]) -> list[Request]:
        return [
            Request(
                it.path,
                b"_ticket=%b&%b" % (quote_plus(ticket).encode(), it.body or b""),
                it.headers,
            )
            for ticket, it in zip(tickets, cycle(filled))
        ]

    def rate(runs: int = 3) -> float:
        """A ticket that is sent again stores nothing, so a round that runs out is made again."""
        nonlocal thanked
        tickets = Wrk(bench, port, [Request(survey.link)]).collect(TICKET, runs)
        load = Wrk(bench, port, with_tickets(tickets))
        measured = load.rate()
        thanked += min(load.replies, len(tickets))
        return measured if load.replies < len(tickets) else rate(2 * runs)

    ticket = page.inputs(survey.server.send(Request(survey.link)).text)["_ticket"]
    peer = Bare.beside(bench, survey.server.store)
    inserts = peer.load(bench, "/insert", with_tickets([ticket] * len(filled)))
    ours, theirs = in_turns(bench, "a second", {"Formgate": rate, "bare insert": inserts.rate})
    ratio(report, "share of the bare insert", ours, theirs, Target(lowest=0.3))
    stored = survey.count()
    report.check(stored >= thanked, "each is stored", f"{stored} of {thanked}")


def filled_in(survey: Survey) -> list[Request]:
    """Posts with every input of the page but its ticket. An option is sent as its id."""
    blank = page.inputs(survey.server.send(Request(survey.link)).text)
    del blank["_ticket"]
    ids = {
        (field["id"], option["label"]): option["id"]
        for field in survey.server.run(Call("form query", app=survey.app))
        for option in field.get("options", [])
    }
    posts = []
    for answers in responses(500):
        inputs = {field: ids.get((field, answer), answer) for field, answer in answers.items()}
        posts.append(Request.form(survey.link, {**blank, **inputs, "_go": "submit"}))
    return posts
