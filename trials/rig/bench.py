"""What a trial is given: its settings, its report, and things that are cleared up after it."""

import argparse
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from rig.report import Report
from rig.server import Server
from rig.stores import STORES, Store


@dataclass
class Bench:
    options: argparse.Namespace
    policy: Path
    folder: Path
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

    def server(self, store: Store | None = None) -> Server:
        """A running server: the first on its store, which is given an owner."""
        server = self.node(store or self.store())
        server.add_owner()
        return server

    def node(self, store: Store) -> Server:
        server = Server(self.options.binary, store, self.policy)
        self.cleanup.callback(server.kill)
        server.start()
        return server

    def check_store(self, server: Server) -> None:
        checked = server.admin("check")
        self.report.check(checked.returncode == 0, "`admin check` passes", checked.stdout)
        self.report.count("runs of `admin check`")
