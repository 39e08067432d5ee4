"""Writes SciPy's answers for the statistics tests to tests/fixtures/statistics.json."""

import json
import math
import warnings
from pathlib import Path
from typing import TypeAlias

import numpy as np
import scipy
from numpy.typing import NDArray
from scipy import stats

Sample: TypeAlias = NDArray[np.float64]
Answer = float | str | None


def cases() -> dict[str, tuple[Sample, Sample]]:
    random = np.random.default_rng(0)

    def draw(count: int, mean: float, spread: float, shift: float) -> tuple[Sample, Sample]:
        first = random.normal(mean, spread, count)
        return first, first + random.normal(shift, spread / 2, count)

    return {
        "two seeds": draw(2, 0.8, 0.02, 0.05),
        "three seeds": draw(3, 0.8, 0.02, -0.6),
        "no real difference": draw(10, 0.5, 0.1, 0),
        "far tail": draw(300, 40, 1, 0.5),
        "tiny values": draw(5, 1e-9, 1e-10, 1e-10),
        "large offset": draw(6, 1e6, 1, 1),
        "one seed": (np.array([0.75]), np.array([0.5])),
        "no variance": (np.full(3, 0.75), np.full(3, 0.5)),
        "equal and constant": (np.full(3, 0.5), np.full(3, 0.5)),
        "equal pairs": (np.array([0.25, 0.5, 1]), np.array([0.25, 0.5, 1])),
        "constant difference": (np.array([0.25, 0.5, 1]), np.array([0.5, 0.75, 1.25])),
    }


def written(value: float) -> Answer:
    """JSON has neither NaN nor infinity."""
    if math.isnan(value):
        return None
    return str(value) if math.isinf(value) else float(value)


def answers(first: Sample, second: Sample) -> dict[str, Answer]:
    test = stats.ttest_rel(second, first)
    interval = test.confidence_interval()
    # The unpaired, equal-variance t is Cohen's d times the root of half the sample size.
    unpaired = stats.ttest_ind(second, first)
    values = {
        "mean": first.mean(),
        "half_width": stats.t.ppf(0.975, len(first) - 1) * stats.sem(first),
        "difference": (second - first).mean(),
        "difference_half_width": (interval.high - interval.low) / 2,
        "t": test.statistic,
        "p": test.pvalue,
        "d": unpaired.statistic * math.sqrt(2 / len(first)),
    }
    return {name: written(float(value)) for name, value in values.items()}


def main() -> None:
    warnings.simplefilter("ignore")
    lines = [
        json.dumps(name)
        + ": "
        + json.dumps({**answers(first, second), "first": list(first), "second": list(second)})
        for name, (first, second) in cases().items()
    ]
    source = f"SciPy {scipy.__version__}, by tests/benchmarks/statistics_reference.py"
    text = f'{{"source": "{source}", "cases": {{\n' + ",\n".join(lines) + "\n}}\n"
    (Path(__file__).parents[1] / "fixtures" / "statistics.json").write_text(text)


if __name__ == "__main__":
    main()
