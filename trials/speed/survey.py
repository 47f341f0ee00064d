"""The form that is measured: 25 fields, of which each response answers 20."""

import csv
import io
import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from typing import Any, Self

from rig.background import in_background
from rig.client import Call, Reply, Request, command_string, import_file
from rig.server import Server

AGREEMENT = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"]
TEAMS = ["Sales", "Support", "Engineering", "Finance", "Operations", "Design"]
WORDS = ["more", "time", "for", "planning", "and", "fewer", "meetings", "would", "help,", "really"]
RATINGS = [f"rating{number}" for number in range(1, 15)]

Answers = dict[str, str | int]


class Survey:
    """A published app, with two scales of seven ratings each."""

    def __init__(self, server: Server, app: str) -> None:
        self.server = server
        self.app = app
        self.link: str = server.run(Call("share url", app=app))["shareUrl"]

    @classmethod
    def create(cls, server: Server, app: str) -> Self:
        calls = [Call("app create", id=app, name="Staff survey")]
        calls += [Call("form add", app=app, **field) for field in fields()]
        for scale, items in [("work", RATINGS[:7]), ("team", RATINGS[7:])]:
            calls += [
                Call("scale add", app=app, id=scale),
                Call("scale keys add", app=app, scale=scale, fields=",".join(items)),
                Call("scale data add", app=app, scale=scale, ranges="7-20:Low,21-35:High"),
            ]
        server.run(*calls, Call("share set", app=app, formType="visitor"))
        return cls(server, app)

    def submissions(self) -> list[Request]:
        return [Request.json(self.link, {"answers": it}) for it in responses(500)]

    def rewordings(self, token: str) -> list[Request]:
        line = f"form update --app {self.app} --id rating1 --title"
        return [command_string(token, f'{line} "How was week {week}?"') for week in range(500)]

    def fill(self, count: int) -> None:
        """Imports the same thousands of responses until there are `count`."""
        rows, file = responses(min(count, 50_000)), io.StringIO()
        writer = csv.DictWriter(file, rows[0].keys())
        writer.writeheader()
        writer.writerows(rows)
        body = file.getvalue().encode()
        for _ in range(count // len(rows)):
            self.server.send(import_file(self.server.owner(), self.app, body)).data()

    def count(self) -> int:
        return int(self.server.run(Call("app use", app=self.app))["responses"])

    @contextmanager
    def being_answered(self, pause: float) -> Iterator[list[Reply]]:
        """Sends one response after another, with a pause of that many seconds between them."""
        replies: list[Reply] = []

        def send(stop: threading.Event) -> None:
            for request in cycle(self.submissions()):
                replies.append(self.server.send(request))
                if stop.wait(pause):
                    return

        with in_background(send):
            yield replies


def fields() -> list[dict[str, Any]]:
    scored = [{"label": label, "score": score} for score, label in enumerate(AGREEMENT, 1)]
    answered: list[dict[str, Any]] = [
        {"id": "name", "type": "input"},
        {"id": "email", "type": "email"},
        {"id": "age", "type": "number", "min": 16, "max": 99},
        {"id": "started", "type": "date"},
        {"id": "team", "type": "select", "options": ",".join(TEAMS)},
        *({"id": rating, "type": "radio", "options": scored} for rating in RATINGS),
        {"id": "comment", "type": "textarea"},
    ]
    optional = [{"id": f"extra{number}", "type": "input"} for number in range(1, 6)]
    return [
        {**field, "title": f"What would you say of {field['id']}?", "required": field in answered}
        for field in answered + optional
    ]


def responses(count: int) -> list[Answers]:
    chance = random.Random(1)
    return [
        {
            "name": f"Respondent {number}",
            "email": f"respondent{number}@example.com",
            "age": chance.randint(16, 70),
            "started": f"20{chance.randint(10, 25)}-0{chance.randint(1, 9)}-15",
            "team": chance.choice(TEAMS),
            **{rating: chance.choice(AGREEMENT) for rating in RATINGS},
            "comment": " ".join(chance.sample(WORDS, 6)),
        }
        for number in range(count)
    ]
