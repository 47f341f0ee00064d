"""Deciding on a command string: the gate against the simplest allowlist that Python can have."""

import subprocess
import timeit
import tomllib

from rig.bench import Bench
from speed.compare import Target, in_turns, ratio

LINE = 'assess form update --app abc123 --id rating1 --title "How was your week?"'


def run(bench: Bench) -> None:
    policy = subprocess.check_output([bench.options.binary, "policy", "default"], text=True)
    names = {"allowed": set(tomllib.loads(policy)["roles"]["agent"]["allow"]), "line": LINE}
    decision, times = '" ".join(line.split(None, 3)[:3]) in allowed', 1_000_000

    def python() -> float:
        return timeit.timeit(decision, globals=names, number=times) / times * 1e9

    def gate() -> float:
        return float(subprocess.check_output([bench.options.baselines, "decide", LINE]))

    ours, theirs = in_turns(bench, "ns", {"Formgate": gate, "Python": python})
    ratio(bench.report, "speed over Python's", theirs, ours, Target(lowest=3))
