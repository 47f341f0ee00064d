"""Kills, starves and floods a server, and checks what it kept."""

import sys
from pathlib import Path

from faults import bad_requests, big_export, cap_race, full_disk, outage, sigkill, stranded_imports
from rig.runner import Suite

suite = Suite(
    trials={
        "sigkill": sigkill.run,
        "stranded-imports": stranded_imports.run,
        "full-disk": full_disk.run,
        "outage": outage.run,
        "cap-race": cap_race.run,
        "big-export": big_export.run,
        "bad-requests": bad_requests.run,
    },
    policy=Path(__file__).with_name("policy.toml"),
    # SQLite has no server to stop.
    meaningless={("outage", "sqlite")},
)
parser = suite.parser("scripts/faults", __doc__)
parser.add_argument("--seed", type=int, default=1, help="chooses the moments of the kills")
sys.exit(suite.run(parser.parse_args()))
