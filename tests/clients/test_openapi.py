"""The API's description: it is valid OpenAPI, and real requests and replies fit it."""

import json
from pathlib import Path
from typing import Any

import httpx2
import pytest
from jsonschema import Draft202012Validator, ValidationError
from openapi_spec_validator import validate

from support import OWNER, SITE

DOCUMENT = httpx2.get(f"{SITE}/api/v1/openapi.json").json()
SURVEY = json.loads((Path(__file__).parents[2] / "examples/work-check-in.json").read_text())
JSON = "application/json"


def check(value: object, schema: dict[str, Any]) -> None:
    Draft202012Validator({**schema, "components": DOCUMENT["components"]}).validate(value)


class Owner:
    def __init__(self) -> None:
        self.http = httpx2.Client(base_url=SITE)
        self.http.headers["Authorization"] = self.send("/api/v1/signin", OWNER)["token"]

    def send(self, path: str, body: object = None, route: str = "") -> Any:
        """Checks the request and its reply against the route's description, and returns the data."""
        method = "get" if body is None else "post"
        operation = DOCUMENT["paths"][route or path][method]
        if body is not None:
            check(body, operation["requestBody"]["content"][JSON]["schema"])
        reply = self.http.request(method, path, json=body)
        assert reply.status_code == 200, reply.text
        check(reply.json(), operation["responses"]["200"]["content"][JSON]["schema"])
        return reply.json()["data"]

    def run(self, command: str, **args: object) -> Any:
        calls = [{"command": f"assess {command}", "args": args}]
        return self.send("/api/v1/commands", {"calls": calls})["results"][0]


def test_the_document_is_valid_openapi() -> None:
    validate(DOCUMENT)


def test_a_call_with_an_unknown_argument_does_not_fit() -> None:
    owner = Owner()
    with pytest.raises(ValidationError):
        owner.run("app list", colour="red")


def test_the_result_of_each_commands_example_fits_that_commands_schema() -> None:
    owner = Owner()
    for path in ("mcp/auth/me", "store", "mail"):
        owner.send(f"/api/v1/{path}")
    owner.run("app create", id="abc123", **{"from": SURVEY})
    link = owner.run("share set", app="abc123", formType="visitor")["shareUrl"]
    answers = {field["id"]: answer(field) for field in SURVEY["fields"] if field.get("required")}
    owner.send(link, {"answers": answers}, "/s/{shareToken}")
    owner.run("response summary", app="abc123", detail=True)

    calls = DOCUMENT["components"]["schemas"]["Call"]["discriminator"]["mapping"]
    offers = owner.send("/api/v1/commands")
    assert set(calls) == {offer["command"] for offer in offers} - {"assess response import"}
    checked = 0
    for offer in offers:
        # Only a write takes --dry-run, and many examples name things that this app does not have.
        for flag in (" --dry-run", ""):
            reply = owner.http.post("/api/v1/mcp/exec", json={"cmd": offer["example"] + flag})
            if "Unknown flag" not in reply.text:
                break
        if reply.status_code == 200:
            data = json.loads(reply.json()["data"])
            result = data["results"][0] if flag else data
            check(result, {"$ref": calls[offer["command"]].removesuffix("Call") + "Result"})
            checked += 1
    assert checked >= 45


def answer(field: dict[str, Any]) -> object:
    first = field.get("options", ["1"])[0]
    label = first["label"] if isinstance(first, dict) else first
    return dict.fromkeys(field["rows"], label) if "rows" in field else label
