"""Kills, starves and floods a server, and checks what it kept."""

import sys
from pathlib import Path

from faults import (
    bad_requests,
    big_export,
    cap_race,
    full_disk,
    outage,
    range_kill,
    sigkill,
    stranded_imports,
)
from faults.bounds import (
    allowances,
    large_edits,
    pages,
    ranges,
    reserve,
    rewrite,
    room,
    stalls,
    summaries,
    summary_bytes,
    unique,
    wide_summary,
    workbooks,
)
from faults.proxy import trial as proxy
from rig.runner import Suite

suite = Suite(
    trials={
        "sigkill": sigkill.run,
        "range-kill": range_kill.run,
        "stranded-imports": stranded_imports.run,
        "full-disk": full_disk.run,
        "outage": outage.run,
        "cap-race": cap_race.run,
        "big-export": big_export.run,
        "bad-requests": bad_requests.run,
        "renames": large_edits.renames,
        "wide-summary": wide_summary.run,
        "big-definition": large_edits.definition,
        "summaries": summaries.run,
        "unique": unique.run,
        "ranges": ranges.run,
        "purge": ranges.purge,
        "rewrite-once": rewrite.once,
        "locked-app": stalls.locked_app,
        "hung-node": stalls.hung_node,
        "summary-bytes": summary_bytes.run,
        "room": room.run,
        "old-pages": pages.old_pages,
        "markdown": pages.markdown,
        "workbooks": workbooks.run,
        "token-bytes": allowances.token,
        "import-bytes": allowances.imports,
        "visitor-bytes": allowances.visitor,
        "reserve": reserve.run,
        "proxy": proxy.run,
    },
    policy=Path(__file__).with_name("policy.toml"),
    meaningless={
        # SQLite has no server to stop, to lock a row in, or to talk to.
        *((it, "sqlite") for it in ["outage", "locked-app", "hung-node", "summary-bytes"]),
        # Formgate sees neither PostgreSQL's disk nor its log.
        *((it, "postgres") for it in ["reserve", "rewrite-once"]),
        # The proxy has only SQLite.
        ("proxy", "postgres"),
    },
)
parser = suite.parser("scripts/faults", __doc__)
parser.add_argument("--seed", type=int, default=1, help="chooses the moments of the kills")
parser.add_argument(
    "--responses", type=int, metavar="N", help="how many, where size matters; by default a million"
)
parser.add_argument("--timed", action="store_true", help="hold a short run to the time limits too")
parser.add_argument(
    "--flush-every",
    type=int,
    metavar="SECONDS",
    help="flush the disk this often while a bystander is timed; Linux's defaults amount to 35",
)
sys.exit(suite.run(parser.parse_args()))
