"""The servers that Formgate is measured against."""

import subprocess
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from rig.bench import Bench
from rig.client import Request, send
from rig.server import EMAIL, PASSWORD
from rig.stores import Postgres, Store, free_port, postgres_url
from speed.survey import responses
from speed.wrk import Wrk

# PocketBase has no flag for this. All its writes go through the one connection that it is set on.
# Formgate logs no requests, so neither does PocketBase.
SYNC_HOOK = """
routerAdd("GET", "/synchronous/{level}", (e) => {
    const [db, found] = [e.app.nonconcurrentDB(), new DynamicModel({ synchronous: 0 })];
    db.newQuery(`PRAGMA synchronous = ${Number(e.request.pathValue("level"))}`).execute();
    db.newQuery("PRAGMA synchronous").one(found);
    e.app.settings().logs.maxDays = 0;
    return e.json(200, found);
});
"""


class Peer:
    def __init__(self, bench: Bench, command: list[str], port: int) -> None:
        self.port = port
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        bench.cleanup.callback(self.process.wait)
        bench.cleanup.callback(self.process.kill)
        while not send(port, Request("/")).status:
            if self.process.poll() is not None:
                raise RuntimeError(f"{command[0]} did not start")
            time.sleep(0.002)


class Bare(Peer):
    """`/reply` returns the bytes that it was started with, and `/insert` stores its body: in
    SQLite, unless it is given a PostgreSQL URL."""

    def __init__(self, bench: Bench, reply: str = "", url: str | None = None) -> None:
        port, file = free_port(), bench.folder / "reply.json"
        file.write_text(reply)
        arguments = [bench.options.baselines, "serve", port, url or bench.folder / "bare.db", file]
        super().__init__(bench, list(map(str, arguments)), port)

    @classmethod
    def beside(cls, bench: Bench, store: Store) -> Self:
        """It inserts into the same kind of database: on PostgreSQL, into the same cluster."""
        if not isinstance(store, Postgres):
            return cls(bench)
        store.sql("CREATE DATABASE bare")
        return cls(bench, url=postgres_url(store.port, "bare"))

    def load(self, bench: Bench, path: str, requests: Sequence[Request]) -> Wrk:
        """The same requests as Formgate gets, sent to one of its own routes."""
        return Wrk(bench, self.port, [replace(request, path=path) for request in requests])


class PocketBase(Peer):
    """One public collection, with a required column for each of the survey's answers."""

    NORMAL, FULL = 1, 2
    COLUMNS = (("email", "email"), ("age", "number"), ("started", "date"))

    def __init__(self, bench: Bench, with_hook: bool) -> None:
        port, folder = free_port(), bench.folder / "pocketbase"
        (folder / "hooks").mkdir(parents=True)
        if with_hook:
            (folder / "hooks/sync.pb.js").write_text(SYNC_HOOK)
        command = [str(bench.options.pocketbase), f"--dir={folder}/data", "--dev=false"]
        subprocess.check_output([*command, "superuser", "create", EMAIL, PASSWORD])
        flags = [f"--http=127.0.0.1:{port}", f"--hooksDir={folder}/hooks", "--automigrate=false"]
        super().__init__(bench, [*command, "serve", *flags], port)

    def submissions(self) -> list[Request]:
        login = {"identity": EMAIL, "password": PASSWORD}
        path, records = "/api/collections", responses(500)
        signed_in = send(self.port, Request.json(f"{path}/_superusers/auth-with-password", login))
        types = dict(self.COLUMNS)
        fields = [
            {"name": it, "type": types.get(it, "text"), "required": True} for it in records[0]
        ]
        create = Request.json(path, {"name": "survey", "createRule": "", "fields": fields})
        made = send(self.port, create.with_header("Authorization", signed_in.envelope()["token"]))
        if made.status != 200:
            raise RuntimeError(f"PocketBase made no collection: {made}")
        return [Request.json(f"{path}/survey/records", record) for record in records]

    def set_synchronous(self, level: int) -> None:
        reply = send(self.port, Request(f"/synchronous/{level}"))
        if reply.envelope().get("synchronous") != level:
            raise RuntimeError(f"PocketBase did not take the setting: {reply}")
