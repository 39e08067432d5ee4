"""Times VanillaSSP on a large table beside NumPy, and the tiny fits that a tuner makes.

Both sides start from float64 rows in memory, and clip, multiply, add noise and solve. NumPy is
tried on the whole table and in blocks, and with BLAS's threads or Python's; its best time counts.
"""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from programs import ours
from threadpoolctl import threadpool_limits

RADIUS = 10.0
NOISE = 6.6 * RADIUS**2  # about that of ε = 1 and δ = 1e-7; its size does not affect the time
BLOCK_ROWS = (512, 2048, 8192, 65536)
CORES = len(os.sched_getaffinity(0))


def statistics_of(x: np.ndarray, y: np.ndarray, block_rows: int) -> np.ndarray:
    """XᵀX with Xᵀy as its last row."""
    total = np.zeros((x.shape[1] + 1, x.shape[1]))
    buffer = np.empty((min(block_rows, len(x)), x.shape[1]))
    for start in range(0, len(x), block_rows):
        rows = x[start : start + block_rows]
        factors = RADIUS / np.maximum(np.sqrt(np.vecdot(rows, rows)), RADIUS)
        clipped = np.multiply(rows, factors[:, None], out=buffer[: len(rows)])
        total[:-1] += clipped.T @ clipped
        total[-1] += y[start : start + block_rows].clip(-RADIUS, RADIUS) @ clipped
    return total


def fit(x: np.ndarray, y: np.ndarray, block_rows: int, workers: int) -> np.ndarray:
    with ThreadPoolExecutor(workers) as pool:
        parts = pool.map(
            partial(statistics_of, block_rows=block_rows),
            np.array_split(x, workers),
            np.array_split(y, workers),
        )
        total = np.sum(list(parts), axis=0)
    noisy = total + np.random.default_rng().normal(0, NOISE, total.shape)
    return np.linalg.solve(np.triu(noisy[:-1]) + np.triu(noisy[:-1], 1).T, noisy[-1])


def best_seconds(action: Callable[[], object], repeats: int) -> float:
    def seconds() -> float:
        start = time.perf_counter()
        action()
        return time.perf_counter() - start

    return min(seconds() for _ in range(repeats))


def time_numpy(rows: int, columns: int, repeats: int) -> dict[str, float]:
    random = np.random.default_rng(0)
    x = random.standard_normal((rows, columns))
    y = x[:, 0] + random.standard_normal(rows)
    times = {}
    for workers in sorted({1, CORES}):
        with threadpool_limits(CORES // workers):
            for block_rows in (*BLOCK_ROWS, rows):
                name = f"NumPy, blocks of {block_rows}, {workers} Python threads"
                times[name] = best_seconds(partial(fit, x, y, block_rows, workers), repeats)
    return times


def time_ours(rows: int, columns: int) -> dict[str, float]:
    return json.loads(ours("privacybench-regression", rows, columns))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--columns", type=int, default=50)
    parser.add_argument("--repeats", type=int, default=9, help="of each NumPy variant")
    options = parser.parse_args()

    for rows in (20, 400):
        figures = (f"{name} {1e6 * value:.1f} µs" for name, value in time_ours(rows, 2).items())
        print(f"{rows} rows × 2: {', '.join(figures)}")

    mine = time_ours(options.rows, options.columns)
    theirs = time_numpy(options.rows, options.columns, options.repeats)
    print(f"{options.rows} rows × {options.columns}, {CORES} cores, NumPy {np.__version__}; best:")
    for name, seconds in (mine | theirs).items():
        print(f"  {name:48} {1000 * seconds:8.1f} ms")
    ratio = min(theirs.values()) / mine["vanilla_ssp"]
    print(f"vanilla_ssp is {ratio:.1f} times as fast as NumPy at its best.")
    if ratio < 1:
        sys.exit("It should be at least as fast.")


if __name__ == "__main__":
    main()
