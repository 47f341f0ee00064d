"""A form with a great many responses, most of them from one import, and a count of them."""

import csv
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from faults.form import Form
from rig.bench import Bench
from rig.client import Call, commands, import_file
from rig.report import Report
from rig.server import Server, Settings

APP = "archive"
TEAMS = ["Sales", "Support", "Engineering", "Finance", "Operations", "Design", "Legal"]
RATINGS = [f"rating{number}" for number in range(1, 6)]
AGREEMENT = ["Never", "Rarely", "Sometimes", "Often", "Always"]
# The responses of a small import, which comes before the large one.
EARLIER = 100
# It takes in 99 of each 100 responses of the large import. Only those have the note.
RANGE = {"since": "2021-01-01", "until": "2021-12-31"}
NOTE_IN_RANGE = "Written in the year of the range"


class Archive(Form):
    """Its responses are known by their places: the one at 7 has the mark `r7`."""

    def __init__(self, server: Server, imported: int) -> None:
        self.server = server
        self.app = APP
        self.link = server.run(Call("share url", app=APP))["shareUrl"]
        self.everything = range(EARLIER + imported)
        self.outside_import = range(EARLIER)
        self.outside_range = [place for place in self.everything if not is_in_range(place)]
        self.import_id: str = server.run(Call("history list", app=APP))[0]["id"]

    @classmethod
    def copy(
        cls, bench: Bench, imported: int, settings: Settings, name: str = "store"
    ) -> "Archive":
        store = bench.copy_of(f"archive-{imported}", partial(fill, APP, imported), name)
        return cls(bench.node(store, settings), imported)

    def census(self, report: Report) -> set[str]:
        """The marks in the export, with which the list and the summary must agree."""
        rows = csv.reader(self.exported())
        heading = next(rows)
        mark, team, score = map(heading.index, ["mark", "team", "_score[total]"])
        marks, teams, scored = list[str](), Counter[str](), 0
        for row in rows:
            marks.append(row[mark])
            teams[row[team]] += 1
            scored += bool(row[score])
        del teams[""]

        summary = self.server.run(Call("response summary", app=APP))
        counts = {
            "export": len(marks),
            "different marks": len(set(marks)),
            "list": self._count_listed(len(marks)),
            "summary": summary["responses"],
            "app": self.count(),
        }
        report.check(len(set(counts.values())) == 1, "list, summary and export agree", counts)
        report.check(teams_in(summary) == teams, "they agree on each option", teams_in(summary))
        [scale] = summary["scales"]
        report.check(scale["scored"] == scored, "they agree on how many have a score", scale)
        return set(marks)

    def is_gone(self) -> bool:
        """Whether it is nowhere, not even in the trash."""
        owner = self.server.owner()
        reads = ["app use", "response list", "response summary"]
        requests = [*(commands(owner, [Call(it, app=APP)]) for it in reads), self.export()]
        is_unknown = all(self.server.send(request).status == 404 for request in requests)
        return is_unknown and not self.server.run(Call("app list", trashed=True))

    def _count_listed(self, expected: int) -> int:
        """A list gives no total, so this reads what should be its last page, and not a full one."""
        size = next((size for size in range(100, 1, -1) if expected % size), 100)
        full_pages = expected // size
        last = self.server.run(Call("response list", app=APP, size=size, page=full_pages + 1))
        return full_pages * size + len(last)


def full_size(bench: Bench, usual: int = 1_000_000) -> int:
    return int(bench.options.responses or (5_000 if bench.short else usual))


def fill(app: str, imported: int, server: Server) -> None:
    options = [{"label": label, "score": score} for score, label in enumerate(AGREEMENT)]
    server.run(
        Call("app create", id=app, name=app),
        Call("form add", app=app, id="mark"),
        Call("form add", app=app, id="note", type="textarea"),
        Call("form add", app=app, id="team", type="select", options=TEAMS),
        *(Call("form add", app=app, id=it, type="radio", options=options) for it in RATINGS),
        Call("scale add", app=app, id="total"),
        Call("scale keys add", app=app, scale="total", fields=",".join(RATINGS)),
        Call("share set", app=app, formType="visitor"),
    )
    heading = ",".join(["Timestamp", "mark", "note", "team", *RATINGS])
    for places in (range(EARLIER), range(EARLIER, EARLIER + imported)):
        file = "\n".join([heading, *map(line, places)]).encode()
        server.send(replace(import_file(server.owner(), app, file), patience=900)).data()


def line(place: int) -> str:
    year, note = (2021, NOTE_IN_RANGE) if is_in_range(place) else (2023, "Written later")
    sent = datetime(year, 3, 1, tzinfo=UTC) + timedelta(seconds=place)
    ratings = [AGREEMENT[place // 5**digit % 5] for digit in range(len(RATINGS))]
    return ",".join([sent.isoformat(), f"r{place}", note, team_at(place), *ratings])


def is_in_range(place: int) -> bool:
    return place >= EARLIER and place % 100 != 0


def team_at(place: int) -> str:
    return TEAMS[place % len(TEAMS)]


def marks_at(places: Iterable[int]) -> set[str]:
    return {f"r{place}" for place in places}


def teams_in(summary: Any) -> Counter[str]:
    [team] = (field for field in summary["fields"] if field["id"] == "team")
    return Counter({option["label"]: option["count"] for option in team["options"]})
