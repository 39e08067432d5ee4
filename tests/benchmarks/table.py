"""Markdown tables that appear row by row, as they are measured."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Comparison(NamedTuple):
    work: str
    our_seconds: float
    peer: str
    peer_seconds: float | None  # none if the peer cannot run, and `peer` then says why


def duration(seconds: float) -> str:
    value, unit = 1e6 * seconds, "µs"
    for larger in "ms", "s":
        if value >= 999.5:
            value, unit = value / 1000, larger
    return f"{value:.{2 if value < 10 else 1 if value < 100 else 0}f} {unit}"


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|", flush=True)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def print_comparisons(comparisons: Iterable[Comparison]) -> None:
    def cells(row: Comparison) -> list[str]:
        start = [row.work, duration(row.our_seconds), row.peer]
        if row.peer_seconds is None:
            return [*start, "", ""]
        ratio = row.peer_seconds / row.our_seconds
        return [*start, duration(row.peer_seconds), f"{ratio:.{2 if ratio < 10 else 1}f}×"]

    print_table(["Work", "PrivacyBench", "Peer", "Its time", "Ratio"], map(cells, comparisons))
