"""Measures Formgate beside its baselines. A wrong reply fails the run; a missed target does not."""

import sys
from pathlib import Path

from rig.runner import RELEASE, Suite, built
from speed import allowlist, footprint, million, requests

suite = Suite(
    trials={
        "allowlist": allowlist.run,
        "query": requests.query,
        "submit": requests.submit,
        "update": requests.update,
        "million": million.run,
        "growth": footprint.growth,
        "idle": footprint.idle,
    },
    policy=Path(__file__).with_name("policy.toml"),
    # The allowlist reads no store.
    meaningless={("allowlist", "postgres")},
)
parser = suite.parser("scripts/bench", __doc__)
parser.add_argument("--baselines", type=built, default=f"{RELEASE}/baselines", metavar="PATH")
parser.add_argument("--pocketbase", type=built, metavar="PATH", help="also measure this binary")
sys.exit(suite.run(parser.parse_args()))
