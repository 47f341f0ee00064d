"""Compares what the agents were told, what the upstreams logged, and what the proxy recorded."""

import json
import re
from collections import Counter
from dataclasses import dataclass

from faults.proxy.agents import MOST_UNHELD, Told, Write
from faults.proxy.stage import PROXY
from rig.proxy import rows, spending
from rig.report import Report
from rig.stores import Store

SAYS_NOTHING = Told.NOTHING, Told.NOT_SENT
CALLS = """
    SELECT command, app, state, cause, request IS NOT NULL, content
    FROM calls JOIN audit ON seq = calls.id LEFT JOIN reads ON reads.id = calls.id
    WHERE verdict = 'applied'
"""


@dataclass
class Record:
    """A call's row, with the audit entry that let it through."""

    mark: str
    state: str
    was_approved: bool
    # How many things its read found.
    found: int
    # For an unknown one, whose death made it so.
    victim: str


def records(store: Store) -> list[Record]:
    return [
        Record(
            mark=re.findall(r"mark_\w+", command)[0],
            state=state,
            was_approved=bool(was_approved),
            found=len(json.loads(read).get("found", [])),
            victim=PROXY if "the proxy stopped" in (cause or "") else upstream,
        )
        for command, upstream, state, cause, was_approved, read in rows(store, CALLS)
    ]


def verify(report: Report, writes: list[Write], received: Counter[str], store: Store) -> None:
    def none_of(marks: set[str], claim: str) -> None:
        report.check(not marks, claim, f"{len(marks)}, such as {sorted(marks)[:3]}")

    def told(outcome: Told) -> set[str]:
        return {write.mark for write in writes if outcome in write.told}

    def in_state(state: str) -> set[str]:
        return {call.mark for call in calls if call.state == state}

    calls = records(store)
    recorded = Counter(call.mark for call in calls)
    none_of(repeated(received), "no write reaches an upstream twice")
    none_of(repeated(recorded), "no write is let through twice")
    none_of(set(received) - set(recorded), "none reaches it without its audit entry and its call")
    none_of(told(Told.DONE) - set(received), "an acknowledged write has reached it")
    none_of(in_state("succeeded") - set(received), "so has one that is recorded as a success")
    none_of(told(Told.DONE) - in_state("succeeded"), "an acknowledged write is so recorded")
    none_of(told(Told.UNKNOWN) - in_state("unknown"), "so is one whose sender is told `unknown`")
    none_of(in_state("started"), "no call is left `started`")
    changed = {it.mark for it in writes if it.replayed not in (it.told[-1], *SAYS_NOTHING)}
    none_of(changed, "a repeat under its key gets the same outcome")
    unheld = [call for call in calls if not call.was_approved]
    large = {write.mark for write in writes if write.size > MOST_UNHELD}
    none_of(large & {call.mark for call in unheld}, "none passes the limit without an approval")

    [(entries,)] = rows(store, "SELECT COUNT(*) FROM audit WHERE verdict = 'unknown'")
    unknown = sum(call.state == "unknown" for call in calls)
    report.check(entries == unknown, "each unknown call is audited", f"{entries} of {unknown}")

    sizes, spent = {write.mark: write.size for write in writes}, spending(store)
    # What an owner approves spends nothing.
    expected = {
        "items": sum(sizes[call.mark] for call in unheld),
        "found": sum(call.found for call in unheld),
    }
    report.check(spent == expected, "spending is what was recorded", f"{spent}, not {expected}")


def repeated(marks: Counter[str]) -> set[str]:
    return {mark for mark, times in marks.items() if times > 1}
