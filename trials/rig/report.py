"""What a trial counted, and which of its checks failed."""

from collections import defaultdict


class Report:
    def __init__(self, trial: str, store: str) -> None:
        self.trial = trial
        self.store = store
        self.figures: dict[str, int | str] = {}
        self.is_skipped = False
        self._broken: dict[str, list[str]] = defaultdict(list)

    def note(self, name: str, value: int | str) -> None:
        self.figures[name] = value

    def count(self, name: str, more: int = 1) -> None:
        self.figures[name] = int(self.figures.get(name, 0)) + more

    def skip(self, reason: str) -> None:
        self.is_skipped = True
        self.note("reason", reason)

    def verdict(self) -> str:
        if self._broken:
            return "FAILED"
        return "skipped" if self.is_skipped else "passed"

    def check(self, holds: bool, claim: str, evidence: object) -> None:
        if not holds:
            self._broken[claim].append(str(evidence))

    def failures(self) -> list[str]:
        return [
            f"FAILED {self.trial} on {self.store}: {claim}\n  1 of {len(cases)}: {cases[0]}"
            for claim, cases in self._broken.items()
        ]


def mark_if_missed(has_missed: bool) -> str:
    """What follows a figure that has a target."""
    return " (missed)" if has_missed else ""


def table(reports: list[Report]) -> str:
    """A row for each figure and a column for each store, in Markdown."""
    stores = list(dict.fromkeys(report.store for report in reports))
    cells: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for report in reports:
        for name, value in {"checks": report.verdict(), **report.figures}.items():
            text = f"{value:,}" if isinstance(value, int) else value
            cells[report.trial, name][report.store] = text
    heading = ["trial", "figure", *stores]
    rows = [[*key, *(row.get(store, "") for store in stores)] for key, row in cells.items()]
    widths = [max(map(len, column)) for column in zip(heading, *rows, strict=True)]
    rule = ["-" * width for width in widths]
    return "\n".join(
        f"| {' | '.join(map(str.ljust, row, widths))} |" for row in [heading, rule, *rows]
    )
