"""Compares the TPE sampler with Optuna's: the best value found, and the time a trial.

Both samplers call the same Python objectives, which are not timed. Ours is timed around each
suggestion, in a new process for each search; Optuna around `ask`, which samples every parameter,
with storage in memory and without `tell`. On a noisy problem, the figure is the value without
noise at the point that scored best.
"""

import argparse
import math
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import optuna
from programs import path_of
from table import Comparison

TRIALS = 50
TARGET = 10
FIRST_SEED = 1000
SEEDS_FOR_TIMING = 20
Point = Sequence[float]


class Range(NamedTuple):
    lower: float
    upper: float
    is_log: bool = False


class Categories(NamedTuple):
    size: int


class Problem(NamedTuple):
    space: Sequence[Range | Categories]
    value_at: Callable[[Point], float]
    noise: float = 0


class Outcome(NamedTuple):
    best: float
    seconds: float


def branin(x: Point) -> float:
    valley = x[1] - 5.1 / (4 * math.pi**2) * x[0] ** 2 + 5 / math.pi * x[0] - 6
    return valley**2 + 10 * (1 - 1 / (8 * math.pi)) * math.cos(x[0]) + 10


def hartmann(x: Point) -> float:
    wells = [
        (1.0, (10, 3, 17, 3.5, 1.7, 8), (1312, 1696, 5569, 124, 8283, 5886)),
        (1.2, (0.05, 10, 17, 0.1, 8, 14), (2329, 4135, 8307, 3736, 1004, 9991)),
        (3.0, (3, 3.5, 1.7, 10, 17, 8), (2348, 1451, 3522, 2883, 3047, 6650)),
        (3.2, (17, 8, 0.05, 10, 0.1, 14), (4047, 8828, 8732, 5743, 1091, 381)),
    ]
    return -sum(
        depth * math.exp(-sum(slopes[i] * (x[i] - centre[i] / 1e4) ** 2 for i in range(6)))
        for depth, slopes, centre in wells
    )


def rosenbrock(x: Point) -> float:
    return sum(100 * (after - before**2) ** 2 + (1 - before) ** 2 for before, after in pairwise(x))


def ackley(x: Point) -> float:
    radius = math.sqrt(statistics.fmean(value**2 for value in x))
    ripple = statistics.fmean(math.cos(2 * math.pi * value) for value in x)
    return 20 + math.e - 20 * math.exp(-0.2 * radius) - math.exp(ripple)


def shifted_ackley(x: Point) -> float:
    return ackley([value - to for value, to in zip(x, (20, -13, 9, -22, 16), strict=True)])


def styblinski_tang(x: Point) -> float:
    return sum(value**4 - 16 * value**2 + 5 * value for value in x) / 2


def goldstein_price(point: Point) -> float:
    x, y = point
    first = 19 - 14 * x + 3 * x**2 - 14 * y + 6 * x * y + 3 * y**2
    second = 18 - 32 * x + 12 * x**2 + 48 * y - 36 * x * y + 27 * y**2
    return (1 + (x + y + 1) ** 2 * first) * (30 + (2 * x - 3 * y) ** 2 * second)


def michalewicz(x: Point) -> float:
    return -sum(
        math.sin(value) * math.sin(index * value**2 / math.pi) ** 20
        for index, value in enumerate(x, start=1)
    )


def mock_training(point: Point) -> float:
    """An invented error rate, at least 0.1: each optimiser has its own best step and penalty."""
    rate, clip, momentum, optimiser = point
    best_step, penalty = [(0.3, 0.04), (0.003, 0), (0.01, 0.02), (0.05, 0.08)][int(optimiser)]
    miss = math.log10(rate * clip / best_step) ** 2 + 0.3 * math.log10(clip / 0.4) ** 2
    return 0.1 + penalty + 0.6 * (1 - math.exp(-miss / 2)) + 0.2 * (momentum - 0.85) ** 2


# The sampler's constants were chosen on these five, with seeds below 1000.
STANDARD = {
    "Branin 2-d": Problem([Range(-5, 10), Range(0, 15)], branin),
    "Hartmann 6-d": Problem([Range(0, 1)] * 6, hartmann),
    "Rosenbrock 4-d": Problem([Range(-5, 10)] * 4, rosenbrock),
    "Ackley 5-d": Problem([Range(-32.768, 32.768)] * 5, ackley),
    "Styblinski-Tang 5-d": Problem([Range(-5, 5)] * 5, styblinski_tang),
}
HELD_OUT = {
    "Goldstein-Price 2-d": Problem([Range(-2, 2)] * 2, goldstein_price),
    "Michalewicz 5-d": Problem([Range(0, math.pi)] * 5, michalewicz),
    "Noisy mock training": Problem(
        [Range(1e-4, 1, is_log=True), Range(0.1, 10, is_log=True), Range(0, 0.99), Categories(4)],
        mock_training,
        noise=0.02,
    ),
    # Shows whether a sampler owes its result on Ackley to the optimum being at the centre.
    "Shifted Ackley 5-d": Problem([Range(-32.768, 32.768)] * 5, shifted_ackley),
}
PROBLEMS = STANDARD | HELD_OUT


class Objective:
    """Remembers what it scored. A seed gives every sampler the same noise."""

    def __init__(self, problem: Problem, seed: int) -> None:
        self.problem = problem
        self.random = random.Random(f"noise {seed}")
        self.scores_and_values: list[tuple[float, float]] = []

    def score(self, point: Point) -> float:
        value = self.problem.value_at(point)
        score = value + self.random.gauss(0, self.problem.noise)
        self.scores_and_values.append((score, value))
        return score

    def best(self) -> float:
        return min(self.scores_and_values)[1]


def as_argument(dimension: Range | Categories) -> str:
    if isinstance(dimension, Categories):
        return f"categories {dimension.size}"
    return f"{'log' if dimension.is_log else 'linear'} {dimension.lower} {dimension.upper}"


def as_distribution(dimension: Range | Categories) -> object:
    if isinstance(dimension, Categories):
        return optuna.distributions.CategoricalDistribution(range(dimension.size))
    return optuna.distributions.FloatDistribution(
        dimension.lower, dimension.upper, log=dimension.is_log
    )


def search_ours(problem: Problem, seed: int) -> Outcome:
    objective = Objective(problem, seed)
    program = path_of("privacybench-tpe")
    command = [str(program), str(seed), str(TRIALS), *map(as_argument, problem.space)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as driver:
        assert driver.stdin and driver.stdout
        for _ in range(TRIALS):
            point = [float(word) for word in driver.stdout.readline().split()]
            if not point:
                sys.exit(f"{program.name} stopped early.")
            print(objective.score(point), file=driver.stdin, flush=True)
        return Outcome(objective.best(), float(driver.stdout.readline()))


def search_optuna(problem: Problem, seed: int, **options: bool) -> Outcome:
    objective = Objective(problem, seed)
    space = {f"x{index}": as_distribution(each) for index, each in enumerate(problem.space)}
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed, **options))
    seconds = 0.0
    for _ in range(TRIALS):
        start = time.perf_counter()
        trial = study.ask(space)
        seconds += time.perf_counter() - start
        study.tell(trial, objective.score([trial.params[name] for name in space]))
    return Outcome(objective.best(), seconds)


# The pinned Optuna is multivariate by default, so the other setting is the one to add.
SAMPLERS: dict[str, Callable[[Problem, int], Outcome]] = {
    "PrivacyBench": search_ours,
    "Optuna": search_optuna,
    "Optuna, univariate": partial(search_optuna, multivariate=False),
}


def search_all(name: str, seeds: range) -> list[Sequence[Outcome]]:
    """For each sampler, its outcome with each seed. The samplers take turns."""
    rounds = [[search(PROBLEMS[name], seed) for search in SAMPLERS.values()] for seed in seeds]
    return list(zip(*rounds, strict=True))


def median_of(runs: Sequence[Outcome]) -> Outcome:
    return Outcome(*map(statistics.median, zip(*runs, strict=True)))


def against_optuna() -> Iterator[Comparison]:
    """On the problem, and against the setting, where our lead is least."""
    seeds = range(FIRST_SEED, FIRST_SEED + SEEDS_FOR_TIMING)
    rows = []
    for name in PROBLEMS:
        mine, *theirs = (median_of(runs).seconds / TRIALS for runs in search_all(name, seeds))
        seconds, peer = min(zip(theirs, list(SAMPLERS)[1:], strict=True))
        work = f"TPE suggestion: {name}, the closest of {len(PROBLEMS)} problems"
        rows.append((seconds / mine, Comparison(work, mine, peer, seconds)))
    yield min(rows)[1]


def compare(name: str, seeds: range) -> bool:
    outcomes = search_all(name, seeds)
    medians = list(map(median_of, outcomes))
    mine, *theirs = medians
    for sampler, runs, (best, seconds) in zip(SAMPLERS, outcomes, medians, strict=True):
        lower, _, upper = statistics.quantiles(run.best for run in runs)
        print(
            f"{name:20} {sampler:19} {best:9.4g} [{lower:9.4g}, {upper:9.4g}]"
            f" {1e6 * seconds / TRIALS:7.1f} µs {seconds / mine.seconds:6.1f}×",
            flush=True,
        )
    return all(mine.best <= peer.best and TARGET * mine.seconds <= peer.seconds for peer in theirs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--problem", choices=PROBLEMS, action="append", help="all, unless given")
    arguments = parser.parse_args()
    if arguments.seeds < 2 or arguments.first_seed < 0:
        parser.error("give at least two seeds, none of them negative")
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    print(
        f"Optuna {optuna.__version__}, {TRIALS} trials, {len(seeds)} seeds:"
        " median best value [quartiles], median time a trial"
    )
    met = {name: compare(name, seeds) for name in arguments.problem or PROBLEMS}
    if missed := [name for name in met if name in STANDARD and not met[name]]:
        sys.exit(f"Not as good in 1/{TARGET} of the time: {', '.join(missed)}")


if __name__ == "__main__":
    main()
