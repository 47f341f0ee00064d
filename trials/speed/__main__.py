"""Measures Formgate beside its baselines. A wrong reply fails the run; a missed target does not."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import gettempdir

from rig.runner import DIST, Suite, built
from speed import (
    allowlist,
    drafts,
    footprint,
    many_apps,
    million,
    pages,
    requests,
    round_trips,
    search,
)
from speed.proxy import trial as proxy

suite = Suite(
    trials={
        "allowlist": allowlist.run,
        "query": requests.query,
        "answered-query": requests.answered_query,
        "page": pages.draw,
        "post": pages.post,
        "submit": requests.submit,
        "update": requests.update,
        "round-trips": round_trips.run,
        "many-apps": many_apps.run,
        "draft": drafts.run,
        "summary": million.summaries,
        "million": million.run,
        "search": search.run,
        "growth": footprint.growth,
        "idle": footprint.idle,
        "proxy": proxy.run,
    },
    policy=Path(__file__).with_name("policy.toml"),
    # The allowlist reads no store, SQLite has no server to talk to, and the proxy has only SQLite.
    meaningless={("allowlist", "postgres"), ("round-trips", "sqlite"), ("proxy", "postgres")},
)
parser = suite.parser("scripts/bench", __doc__)
parser.add_argument("--baselines", type=built, default=DIST / "baselines", metavar="PATH")
parser.add_argument("--pocketbase", type=built, metavar="PATH", help="also measure this binary")
parser.add_argument(
    "--memory-server",
    type=built,
    metavar="PATH",
    help="the proxy's upstream, mcp-server-memory; by default the one in tests/clients",
)
options = parser.parse_args()
if options.only != ["proxy"] and not options.baselines.is_file():
    parser.error(f"there is no {options.baselines}: build it, or name another with --baselines")
mounts = subprocess.check_output(["findmnt", "-no", "FSTYPE", "-T", gettempdir()], text=True)
disk = mounts.split()[-1]
if disk == "tmpfs" and not options.short:
    sys.exit("A commit to tmpfs waits for no disk: set TMPDIR to a folder on a real one")
print(f"{os.cpu_count()} cores, with the stores on {disk}\n")
sys.exit(suite.run(options))
