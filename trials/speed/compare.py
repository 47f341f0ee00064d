"""Measuring things turn and turn about, and setting the results against a target."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

from rig.bench import Bench
from rig.report import Report, mark_if_missed

ROUNDS = 5


@dataclass(frozen=True)
class Target:
    lowest: float = 0
    highest: float = float("inf")

    def judge(self, ratio: float) -> str:
        return f"{ratio:.2f}x" + mark_if_missed(not self.lowest <= ratio <= self.highest)


class Samples:
    """A result for each round."""

    def __init__(self) -> None:
        self.values: list[float] = []

    def __str__(self) -> str:
        middle, low, high = median(self.values), min(self.values), max(self.values)
        shape = ",.0f" if middle >= 20 else ".2f"
        return f"{middle:{shape}}" + (f" ({low:{shape}}-{high:{shape}})" if low < high else "")


def in_turns(bench: Bench, unit: str, measures: dict[str, Callable[[], float]]) -> list[Samples]:
    """Each round takes every measure once, so that a slow spell of the machine touches them all."""
    results = {name: Samples() for name in measures}
    for _ in range(1 if bench.short else ROUNDS):
        for name, measure in measures.items():
            results[name].values.append(measure())
    for name, samples in results.items():
        bench.report.note(f"{name}, {unit}", str(samples))
    return list(results.values())


def ratio(report: Report, name: str, one: Samples, other: Samples, target: Target) -> None:
    """The median of each round's own ratio."""
    ratios = (a / b for a, b in zip(one.values, other.values, strict=True))
    report.note(name, target.judge(median(ratios)))
