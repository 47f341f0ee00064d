"""Finding responses among 100,000 and charting them, on the console's own pages."""

from functools import partial
from urllib.parse import urlencode

from rig.bench import Bench
from rig.client import Request
from rig.report import mark_if_missed
from speed.compare import in_turns
from speed.survey import Survey, responses

TARGET_MS = 1_000


def run(bench: Bench) -> None:
    count = 1_000 if bench.short else 100_000
    store = bench.copy_of(f"survey-{count}", lambda it: Survey.create(it, "a").fill(count))
    server = bench.node(store)
    cookie = {"Cookie": server.console_cookie()}
    rows = responses(min(count, 50_000))
    rows *= count // len(rows)
    common = sum("meetings" in str(row["comment"]) for row in rows)
    in_sales = sum(row["team"] == "Sales" for row in rows)

    def milliseconds(page: str, query: dict[str, str], found: int) -> float:
        reply = server.send(Request(f"/console/apps/a/{page}?{urlencode(query)}", None, cookie))
        bench.report.check(f">{found} response" in reply.text, f"{page} finds {found}", reply)
        return reply.seconds * 1000

    inbox, results = partial(milliseconds, "responses"), partial(milliseconds, "results")
    searches = {
        "a search for one person": partial(
            inbox, {"search": "respondent777@"}, rows.count(rows[777])
        ),
        "for a common word, by score": partial(
            inbox, {"search": "MEETINGS", "sort": "work"}, common
        ),
    }
    slowest = max(max(it.values) for it in in_turns(bench, "ms", dict(searches)))
    verdict = mark_if_missed(slowest > TARGET_MS)
    bench.report.note("the slowest search, ms", f"{slowest:,.0f}{verdict}")

    bench.report.note("first results, ms", round(results({}, count)))
    charts = {
        "results": partial(results, {}, count),
        "results of a filter": partial(results, {"where": "team = Sales"}, in_sales),
    }
    in_turns(bench, "ms", dict(charts))
