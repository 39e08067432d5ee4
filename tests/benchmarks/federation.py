"""Times secure aggregation and FedAvg on the CPU: PrivacyBench beside Flower.

secagg: one SecAgg+ round over ResNet18's weights with 3 clients, from floats to their mean.
paper: FedAvg with ResNet18 and 3 clients. many: FedAvg with small_cnn and 100 clients.

In FedAvg, each side decodes the files once, deals them out evenly, trains with Adam and evaluates
the held-out 8% after each round. Our time is that of the whole process. Flower's leaves out
importing and starting Ray's workers, and it gets whichever split of the cores suits it best.
"""

import argparse
import json
import logging
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import cache
from importlib.metadata import version
from pathlib import Path

from epoch import generate_images, measure
from programs import ours, output_of, sets
from table import Comparison

RESNET18_WEIGHTS = 11_178_564  # with four classes
SECURE_CLIENTS = 3
SECURE_ROUND = f"SecAgg+ round: ResNet18, {SECURE_CLIENTS} clients"
SECURE_REPEATS = 5
CORES = len(os.sched_getaffinity(0))
CLIENT_THREADS = sorted({1, max(1, CORES // 3), CORES})
EXPERIMENT = """
dataset: {batch_size: 32, augmentation: {horizontal_flip: 0, rotation: 0}}
training: {device: cpu, optimizer: adam, learning_rate: 2e-4, weight_decay: 0}
federated: {enabled: true, data_partition: iid}
"""
log = logging.getLogger(__name__)


@dataclass
class Federation:
    model: str
    size: int
    clients: int
    rounds: int
    epochs: int


FEDERATIONS = {
    "paper": Federation("resnet18", size=128, clients=3, rounds=2, epochs=1),
    "many": Federation("small_cnn", size=64, clients=100, rounds=5, epochs=1),
}
GENERATED_IMAGES = {"paper": 1600, "many": 6400}


def flower(script: str, *arguments: object) -> list[float]:
    output = output_of(sys.executable, Path(__file__).with_name(script), *arguments)
    if not output:
        sys.exit(f"{script} did not finish. Run it alone to see why.")
    return list(map(float, output.split()))


def row(title: str, mine: list[float], theirs: list[float]) -> str:
    def cell(times: list[float]) -> str:
        return f"{statistics.median(times):.3g} s ({min(times):.3g} to {max(times):.3g})"

    ratio = statistics.median(theirs) / statistics.median(mine)
    return f"| {title} | {cell(mine)} | {cell(theirs)} | {ratio:.1f}× |"


@cache
def our_secure_rounds(repeats: int = SECURE_REPEATS) -> list[float]:
    """Each side has one round more, which warms it up."""
    output = ours("privacybench-secure-round", RESNET18_WEIGHTS, SECURE_CLIENTS, repeats + 1)
    return list(map(float, output.split()[1:]))


def flower_secure_rounds(repeats: int = SECURE_REPEATS) -> list[float]:
    return flower("flower_secagg.py", repeats + 1)[1:]


class Sides:
    """The two programs, set up for one federation."""

    def __init__(self, federation: Federation, data: Path, scratch: Path) -> None:
        self.federation = federation
        self.data = data
        self.scratch = scratch
        self.default_precision = ""

    def ours(self, precision: str) -> float:
        work = Path(tempfile.mkdtemp(dir=self.scratch))  # so that the cache starts empty
        (work / "fedavg.yaml").write_text(EXPERIMENT)
        settings: dict[str, object] = {
            "experiment.output_dir": work,
            "model.architecture": self.federation.model,
            "dataset.data_path": self.data,
            "dataset.image_size": self.federation.size,
            "training.precision": precision,
            "federated.num_clients": self.federation.clients,
            "federated.num_rounds": self.federation.rounds,
            "federated.local_epochs": self.federation.epochs,
        }
        start = time.perf_counter()
        result = ours(
            "privacybench", "run", work / "fedavg.yaml", "--json", *sets(settings), cache=work
        )
        seconds = time.perf_counter() - start
        if precision == "auto":
            self.default_precision = json.loads(result)["system_info"]["precision"]
        return seconds

    def flower(self, precision: str, threads: int, *flags: str) -> float:
        settings = asdict(self.federation) | {"precision": precision, "threads": threads}
        arguments = [f"--{key}={value}" for key, value in settings.items()]
        seconds, with_start = flower("flower_fedavg.py", self.data, *arguments, *flags)
        log.info(
            "Flower, %d threads: %.1f s, or %.1f s with Ray's start", threads, seconds, with_start
        )
        return seconds


@contextmanager
def sides_for(federation: Federation, data: Path | None, images: int) -> Iterator[Sides]:
    """Without a folder of data, that many images are generated."""
    with tempfile.TemporaryDirectory() as name:
        folder = data or Path(name) / "generated"
        if data is None:
            generate_images(folder, images, federation.size)
        yield Sides(federation, folder.resolve(), Path(name))


def training_against_flower(sides: Sides) -> Iterator[Comparison]:
    """One run of ours comes before Flower's tuned runs, and one after."""
    before = sides.ours("auto")
    precision = sides.default_precision
    tuned, threads = min(
        (sides.flower(precision, count, "--tuned"), count) for count in CLIENT_THREADS
    )
    mine = statistics.mean([before, sides.ours("auto")])
    work = "FedAvg: {model}, {size} px, {clients} clients, {rounds} rounds, {precision}".format(
        **asdict(sides.federation), precision=precision
    )
    split = f"{threads} of {CORES} cores a client"
    best = f"Flower at its best: {precision}, channels-last, fused Adam, {split}"
    yield Comparison(work, mine, best, tuned)
    yield Comparison(work, mine, f"Flower: fp32, {split}", sides.flower("fp32", threads))


def against_flower(data: Path | None) -> Iterator[Comparison]:
    mine, theirs = map(statistics.median, (our_secure_rounds(), flower_secure_rounds()))
    yield Comparison(SECURE_ROUND, mine, "Flower: its workflow and mod, with no transport", theirs)
    for name, federation in FEDERATIONS.items():
        with sides_for(federation, data, GENERATED_IMAGES[name]) as sides:
            yield from training_against_flower(sides)


def compare_training(sides: Sides, repeats: int, threads: list[int]) -> list[str]:
    sides.ours("auto")  # finds the precision, and brings the files into the page cache
    precision = sides.default_precision
    best = threads[0]
    if len(threads) > 1:
        best = min(threads, key=lambda count: sides.flower("fp32", count))
    seconds = measure(
        {
            "ours, default": lambda: sides.ours("auto"),
            "Flower fp32": lambda: sides.flower("fp32", best),
            "ours, fp32": lambda: sides.ours("fp32"),
            "Flower tuned": lambda: sides.flower(precision, best, "--tuned"),
        },
        repeats,
    )
    name = "{model} at {size} px, {clients} clients, {rounds} × {epochs} epochs".format(
        **asdict(sides.federation)
    )
    return [
        row(f"{name}: {title}", seconds[mine], seconds[theirs])
        for title, mine, theirs in [
            (f"our default ({precision}) against fp32", "ours, default", "Flower fp32"),
            ("both in fp32", "ours, fp32", "Flower fp32"),
            (f"both in {precision}; Flower channels-last, fused", "ours, default", "Flower tuned"),
        ]
    ]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="./run bench federation",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    comparisons = ["secagg", *FEDERATIONS]
    parser.add_argument("data", nargs="?", type=Path, help="class folders; else generated images")
    parser.add_argument("--only", choices=comparisons, nargs="+", default=comparisons)
    parser.add_argument(
        "--images", type=int, help="to generate; else 1600 for paper, 6400 for many"
    )
    parser.add_argument("--size", type=int, help="pixels square; else 128 for paper, 64 for many")
    parser.add_argument("--rounds", type=int, help="else 2 for paper, 5 for many")
    parser.add_argument("--epochs", type=int, default=1, help="of each client in a round")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument(
        "--threads",
        type=int,
        nargs="+",
        default=CLIENT_THREADS,
        help="cores for each of Flower's clients to try; the fastest is used",
    )
    options = parser.parse_args()
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    rows = []
    if "secagg" in options.only:
        repeats = options.repeats
        rows.append(row(SECURE_ROUND, our_secure_rounds(repeats), flower_secure_rounds(repeats)))
    for name in (name for name in options.only if name in FEDERATIONS):
        usual = FEDERATIONS[name]
        size, rounds = options.size or usual.size, options.rounds or usual.rounds
        federation = replace(usual, size=size, rounds=rounds, epochs=options.epochs)
        with sides_for(federation, options.data, options.images or GENERATED_IMAGES[name]) as sides:
            rows += compare_training(sides, options.repeats, options.threads)
    print(f"Flower {version('flwr')}, PyTorch {version('torch')}; {CORES} cores")
    print(f"Median of {options.repeats}, with the range\n")
    print("| Comparison | PrivacyBench | Flower | Ratio |\n|---|---|---|---|", *rows, sep="\n")


if __name__ == "__main__":
    main()
