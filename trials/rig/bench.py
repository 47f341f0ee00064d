"""What a trial is given: its settings, its report, and things that are cleared up after it."""

import argparse
import subprocess
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from rig.relay import Relay
from rig.report import Report
from rig.server import Server, Settings
from rig.stores import STORES, Postgres, Store


@dataclass
class Bench:
    options: argparse.Namespace
    policy: Path
    folder: Path
    # It lasts for the whole run, where `folder` is this trial's own.
    shared: Path
    cleanup: ExitStack
    report: Report

    @property
    def short(self) -> bool:
        return bool(self.options.short)

    def store(self, disk: Path | None = None, name: str = "store") -> Store:
        store = STORES[self.report.store]((disk or self.folder) / name)
        self.cleanup.callback(store.close)
        store.start()
        return store

    def copy_of(self, template: str, fill: Callable[[Server], None], name: str = "store") -> Store:
        """A copy of a store that has an owner, and that is filled once for all trials."""
        kept = (self.options.keep or self.shared) / f"{template}-{self.report.store}"
        if not kept.exists():
            server = self.server(self.store(name="template"))
            fill(server)
            server.kill()
            server.store.shut_down()
            kept.parent.mkdir(parents=True, exist_ok=True)
            # Across file systems a move is a copy, which must not be taken for whole until it is.
            partial = kept.with_suffix(".partial")
            subprocess.run(["mv", "-T", server.store.folder, partial], check=True)
            partial.rename(kept)
        subprocess.run(["cp", "-a", kept, self.folder / name], check=True)
        self.sync_disk()
        return self.store(name=name)

    def sync_disk(self) -> None:
        """Waits until what was set up, or deleted, is on disk. The next commits would wait for that."""
        subprocess.run(["sync", "--file-system", self.folder], check=True)

    def server(self, store: Store | None = None, settings: Settings | None = None) -> Server:
        """A running server: the first on its store, which is given an owner."""
        server = self.node(store or self.store(), settings)
        server.add_owner()
        return server

    def node(self, store: Store, settings: Settings | None = None) -> Server:
        server = Server(self.options.binary, store, settings or Settings(self.policy))
        self.cleanup.callback(server.kill)
        server.start()
        return server

    def relay(self, store: Store, gather: float = 0) -> Relay:
        assert isinstance(store, Postgres)
        relay = Relay(store, gather)
        self.cleanup.callback(relay.close)
        return relay

    def check_store(self, server: Server) -> None:
        checked = server.admin("check")
        self.report.check(checked.returncode == 0, "`admin check` passes", checked.stdout)
        self.report.count("runs of `admin check`")
