"""Runs each trial on each store, prints what they counted, and fails if any check did."""

import argparse
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Collection
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from rig.bench import Bench
from rig.report import Report, table
from rig.stores import STORES

DIST = Path(__file__).resolve().parents[2] / "target/dist"


@dataclass
class Suite:
    trials: dict[str, Callable[[Bench], None]]
    policy: Path
    # Pairs of a trial and a store.
    meaningless: Collection[tuple[str, str]]

    def parser(self, program: str, description: str | None) -> argparse.ArgumentParser:
        parser = argparse.ArgumentParser(prog=program, description=description)
        parser.add_argument("--short", action="store_true", help="fewer rounds and less data")
        parser.add_argument("--binary", type=built, default=f"{DIST}/formgate", metavar="PATH")
        parser.add_argument("--only", choices=self.trials, help="run one trial")
        parser.add_argument("--store", choices=STORES, help="run on one store")
        return parser

    def run(self, options: argparse.Namespace) -> int:
        # An exception unwinds, and so stops the servers and unmounts the disk.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        reports = [
            self._attempt(trial, store, options)
            for trial in self.trials
            for store in STORES
            if options.only in (None, trial) and options.store in (None, store)
            if (trial, store) not in self.meaningless
        ]
        if not reports:
            sys.exit(f"The trial {options.only} does not run on {options.store}")
        print(table(reports))
        failures = [line for report in reports for line in report.failures()]
        print("", *failures or ["Every check passed."], sep="\n")
        return 1 if failures else 0

    def _attempt(self, trial: str, store: str, options: argparse.Namespace) -> Report:
        print(f"{trial} on {store}", file=sys.stderr)
        report, began = Report(trial, store), time.monotonic()
        try:
            with tempfile.TemporaryDirectory(prefix="formgate-") as name, ExitStack() as cleanup:
                folder = Path(name)
                # PostgreSQL may run as another user.
                folder.chmod(0o711)
                self.trials[trial](Bench(options, self.policy, folder, cleanup, report))
        except Exception:  # noqa: BLE001 - it is reported, and the other trials still run
            report.check(False, "the trial runs to its end", traceback.format_exc())
        report.note("seconds", round(time.monotonic() - began))
        return report


def built(path: str) -> Path:
    if not Path(path).is_file():
        raise argparse.ArgumentTypeError(f"there is no {path}: build it, or name another")
    return Path(path).resolve()
