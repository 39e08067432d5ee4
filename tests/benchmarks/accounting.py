"""Times the calibration of DP-SGD's noise beside dp_accounting, by RDP and by PLD.

Each side is timed around its calibration alone, without starting its program. Ours always runs
in a new process, so it reuses nothing; dp_accounting keeps whatever it has warmed up.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Iterator
from typing import NamedTuple

import dp_accounting
from programs import ours
from table import Comparison

EPSILON, DELTA, RATE, STEPS = 1.0, 1e-5, 32 / 5888, 9200
TARGET = 10
REPEATS = 5
PEERS = {"rdp": dp_accounting.rdp.RdpAccountant, "pld": dp_accounting.pld.PLDAccountant}


class Calibration(NamedTuple):
    noise: float
    seconds: float


def steps_at(noise: float) -> dp_accounting.DpEvent:
    step = dp_accounting.PoissonSampledDpEvent(RATE, dp_accounting.GaussianDpEvent(noise))
    return dp_accounting.SelfComposedDpEvent(step, STEPS)


def calibrate_theirs(accountant: str, is_bracketed: bool) -> Calibration:
    bracket = dp_accounting.ExplicitBracketInterval(2, 2.5) if is_bracketed else None
    start = time.perf_counter()
    noise = dp_accounting.calibrate_dp_mechanism(
        PEERS[accountant], steps_at, EPSILON, DELTA, bracket
    )
    return Calibration(noise, time.perf_counter() - start)


def calibrate_ours(accountant: str) -> Calibration:
    output = ours("privacybench-probe", "calibrate", accountant, EPSILON, DELTA, RATE, STEPS)
    return Calibration(*map(float, output.split()))


def medians(accountant: str, repeats: int) -> list[Calibration]:
    """Ours, then dp_accounting's without and with a bracket."""
    rounds = [
        (
            calibrate_ours(accountant),
            calibrate_theirs(accountant, is_bracketed=False),
            calibrate_theirs(accountant, is_bracketed=True),
        )
        for _ in range(repeats)
    ]
    return [
        Calibration(runs[0].noise, statistics.median(run.seconds for run in runs))
        for runs in zip(*rounds, strict=True)
    ]


def against_dp_accounting() -> Iterator[Comparison]:
    for accountant in PEERS:
        mine, *theirs = medians(accountant, REPEATS)
        work = f"Noise calibration by {accountant.upper()}: ε = {EPSILON:g}, {STEPS:,} steps"
        for setting, peer in zip(("defaults", "told that 2 < noise < 2.5"), theirs, strict=True):
            yield Comparison(work, mine.seconds, f"dp_accounting: {setting}", peer.seconds)


def compare(accountant: str, repeats: int) -> bool:
    results = medians(accountant, repeats)
    mine, *theirs = results
    names = ["PrivacyBench", "dp_accounting", "dp_accounting, told 2 < noise < 2.5"]
    for name, (noise, seconds) in zip(names, results, strict=True):
        ratio = seconds / mine.seconds
        print(f"{accountant}  {name:36} noise {noise:.9f} {1000 * seconds:8.1f} ms {ratio:6.1f}×")
    # Multipliers within 1e-9 of each other count as equal: no search here is finer.
    return all(
        peer.seconds >= TARGET * mine.seconds and mine.noise <= peer.noise * (1 + 1e-9)
        for peer in theirs
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=REPEATS)
    repeats = parser.parse_args().repeats
    print(f"ε = {EPSILON}, δ = {DELTA}, q = {RATE:.6f}, {STEPS} steps; medians of {repeats}")
    missed = [accountant for accountant in PEERS if not compare(accountant, repeats)]
    if missed:
        sys.exit(f"Not {TARGET} times as fast with as little noise: {', '.join(missed)}")


if __name__ == "__main__":
    main()
