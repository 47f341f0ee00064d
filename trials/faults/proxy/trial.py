"""Kills one of the four at each seeded moment, and counts where the kills landed."""

import random
import time
from collections import Counter
from contextlib import ExitStack

from faults.load import within
from faults.proxy.agents import Agent, Told, Write
from faults.proxy.owner import Owner
from faults.proxy.records import records, verify
from faults.proxy.stage import PROXY, UPSTREAMS, Stage
from rig.background import in_background
from rig.bench import Bench
from rig.proxy import rows
from rig.report import Report

VICTIMS = [PROXY, *UPSTREAMS]
# Half of the kills are the proxy's.
DECK = [PROXY, PROXY, *VICTIMS]
LONGEST_WAIT = 0.3


def run(bench: Bench) -> None:
    stage, report, seed = Stage(bench), bench.report, bench.options.seed
    owner = Owner(stage)
    agents = [
        Agent(stage, upstream, stage.proxy.token("agent"), has_keys, seed)
        for upstream in UPSTREAMS
        for has_keys in (False, True)
    ]
    rounds, chance, kills = 12 if bench.short else 200, random.Random(seed), Counter[str]()
    with ExitStack() as load:
        for work in [owner.work, *(agent.work for agent in agents)]:
            load.enter_context(in_background(work))
        wait_for_writes(stage)
        deck: list[str] = []
        # A few kills may by chance miss a window, so they go on until they have hit each.
        while kills.total() < rounds or (missed(stage, owner) and kills.total() < rounds + 120):
            deck = deck or chance.sample(DECK, len(DECK))
            owner.stay_signed_in()
            time.sleep(chance.uniform(0, LONGEST_WAIT))
            kills[deck[-1]] += 1
            kill(stage, deck.pop(), report)

    writes = [write for agent in agents for write in agent.writes]
    report.check(not missed(stage, owner), "kills land in every window", missed(stage, owner))
    verify(report, writes, stage.received(), stage.proxy.store)
    note_figures(report, stage, kills, writes)
    report.note("approvals interrupted, and sent again", owner.interrupted)
    report.note("of those, approvals that had committed", owner.had_committed)
    bench.check_store(stage.proxy)


def kill(stage: Stage, victim: str, report: Report) -> None:
    def started() -> set[tuple[int]]:
        return set(rows(stage.proxy.store, "SELECT id FROM calls WHERE state = 'started'"))

    stage.kill(victim)
    # The proxy's next start would hide one that an upstream's death had left.
    under_way = started()
    wait_for_writes(stage)
    have_ended = within(10, lambda: not under_way & started())
    report.check(have_ended, "no call is left `started`", f"{under_way}, by a kill of {victim}")


def wait_for_writes(stage: Stage) -> None:
    """Until each upstream has had another, so that the next kill meets the whole load."""
    before = stage.log_sizes()
    if not within(60, lambda: all(map(int.__gt__, stage.log_sizes(), before))):
        raise RuntimeError("some upstream gets no writes")


def missed(stage: Stage, owner: Owner) -> list[str]:
    """Each victim must be killed between a write's effect and its reply, and an approval cut off."""
    received, calls = stage.received(), records(stage.proxy.store)
    hit = {call.victim for call in calls if call.state == "unknown" and call.mark in received}
    return [it for it in VICTIMS if it not in hit] + ([] if owner.interrupted else ["approval"])


def note_figures(report: Report, stage: Stage, kills: Counter[str], writes: list[Write]) -> None:
    received, calls = stage.received(), records(stage.proxy.store)
    for victim in VICTIMS:
        unknown = [call for call in calls if call.state == "unknown" and call.victim == victim]
        report.note(f"{victim}: kills", kills[victim])
        report.note(f"{victim}: writes made unknown", len(unknown))
        report.note(f"{victim}: of those, applied", sum(it.mark in received for it in unknown))
    approved = {call.mark for call in calls if call.was_approved}
    done = {write.mark for write in writes if Told.DONE in write.told}
    report.note("writes let through", len(calls))
    report.note("writes that reached an upstream", received.total())
    report.note("writes acknowledged", len(done))
    report.note("writes approved", len(approved))
    report.note("of those, collected by repeating", len(approved & done))
    report.note(
        "writes repeated after no reply", sum(Told.NOTHING in it.told[:-1] for it in writes)
    )
