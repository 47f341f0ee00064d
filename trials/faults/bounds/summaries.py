"""Sixteen summaries at once, of responses that no summary has yet counted."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from faults.archive import TEAMS, Archive, full_size, team_at, teams_in
from faults.bounds.harness import AS_SHIPPED, Watched, watch
from rig.bench import Bench
from rig.client import Call, Reply, Request, commands

AT_ONCE = 16


def run(bench: Bench) -> None:
    archive = Archive.copy(bench, full_size(bench), AS_SHIPPED)
    token, teams = archive.server.token("agent"), Counter(map(team_at, archive.everything))
    summary = {"app": archive.app}
    # Each call, and the teams that it must count.
    whole = [(Call("response summary", **summary), teams)] * AT_ONCE
    narrowed = [
        (Call("response summary", **summary, where=f"team = {it}"), Counter({it: teams[it]}))
        for it in (TEAMS[number % len(TEAMS)] for number in range(AT_ONCE))
    ]
    for name, calls in [("whole", whole), ("with --where", narrowed)]:
        with watch(bench, archive.server, name) as watched:
            replies = send_while_probing(watched, [commands(token, [call]) for call, _ in calls])
        watched.check(any(it.status == 200 for it in replies), "some are served", replies[0])
        for reply, (_, expected) in zip(replies, calls, strict=True):
            if watched.is_served(reply, in_a_crowd=True):
                counted = teams_in(reply.data()["results"][0])
                watched.check(counted == expected, "its counts are right", counted)


def send_while_probing(watched: Watched, requests: list[Request]) -> list[Reply]:
    with ThreadPoolExecutor() as pool:
        sending = pool.submit(watched.send_together, requests)
        while not sending.done():
            ready = watched.server.send(Request("/readyz"))
            watched.check(ready.status == 200, "/readyz stays 200", ready)
            time.sleep(0.1)
        return sending.result()
