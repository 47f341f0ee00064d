"""Runs each trial on each store, prints what they counted, and fails if any check did."""

import argparse
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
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
        parser.add_argument(
            "--only", choices=self.trials, action="append", help="run this trial; repeatable"
        )
        parser.add_argument("--store", choices=STORES, help="run on one store")
        parser.add_argument(
            "--keep",
            type=Path,
            metavar="DIR",
            help="keep the large stores here for later runs; empty it when the format changes",
        )
        return parser

    def run(self, options: argparse.Namespace) -> int:
        # An exception unwinds, and so stops the servers and unmounts the disk.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with temporary_folder() as shared:
            reports = [
                self._attempt(trial, store, options, shared)
                for trial in options.only or self.trials
                for store in STORES
                if options.store in (None, store) and (trial, store) not in self.meaningless
            ]
        if not reports:
            sys.exit(f"The trial {options.only[0]} does not run on {options.store}")
        print(table(reports))
        failures = [line for report in reports for line in report.failures()]
        print("", *failures or ["Every check passed."], sep="\n")
        return 1 if failures else 0

    def _attempt(self, trial: str, store: str, options: argparse.Namespace, shared: Path) -> Report:
        print(f"{trial} on {store}", file=sys.stderr)
        report, began = Report(trial, store), time.monotonic()
        try:
            with temporary_folder() as folder, ExitStack() as cleanup:
                self.trials[trial](Bench(options, self.policy, folder, shared, cleanup, report))
        except Exception:  # noqa: BLE001 - it is reported, and the other trials still run
            report.check(False, "the trial runs to its end", traceback.format_exc())
        report.note("seconds", round(time.monotonic() - began))
        return report


@contextmanager
def temporary_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="formgate-") as name:
        # PostgreSQL may run as another user.
        Path(name).chmod(0o711)
        yield Path(name)


def built(path: str) -> Path:
    if not Path(path).is_file():
        raise argparse.ArgumentTypeError(f"there is no {path}: build it, or name another")
    return Path(path).resolve()
