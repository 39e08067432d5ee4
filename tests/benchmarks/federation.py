"""Times secure aggregation and FedAvg on the CPU: PrivacyBench beside Flower.

secagg: one SecAgg+ round over ResNet18's weights with 3 clients, from floats to their mean.
paper: FedAvg with ResNet18 and 3 clients. many: FedAvg with small_cnn and 100 clients.

In FedAvg, each side decodes the files once, deals them out evenly, trains with Adam and evaluates
the held-out 8% after each round. Our time is that of the whole process. Flower's leaves out
importing and starting Ray's workers, and it gets whichever split of the cores suits it best.
"""

import argparse
import json
import os
import statistics
import sys
import tempfile
import time
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path

from epoch import generate_images, measure
from programs import ours, output_of, sets

RESNET18_WEIGHTS = 11_178_564  # with four classes
CORES = len(os.sched_getaffinity(0))
EXPERIMENT = """
dataset: {batch_size: 32, augmentation: {horizontal_flip: 0, rotation: 0}}
training: {device: cpu, optimizer: adam, learning_rate: 2e-4, weight_decay: 0}
federated: {enabled: true, data_partition: iid}
"""


@dataclass
class Federation:
    model: str
    size: int
    clients: int
    rounds: int
    epochs: int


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


def compare_secure_rounds(repeats: int) -> list[str]:
    """Each side's first round warms it up."""
    mine = ours("privacybench-secure-round", RESNET18_WEIGHTS, 3, repeats + 1).split()
    theirs = flower("flower_secagg.py", repeats + 1)
    return [row("SecAgg+ round, ResNet18, 3 clients", list(map(float, mine[1:])), theirs[1:])]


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
        print(
            f"Flower, {threads} threads: {seconds:.1f} s, or {with_start:.1f} s with Ray's start",
            file=sys.stderr,
        )
        return seconds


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
    comparisons = ["secagg", "paper", "many"]
    parser.add_argument("data", nargs="?", type=Path, help="class folders; else generated images")
    parser.add_argument("--only", choices=comparisons, nargs="+", default=comparisons)
    parser.add_argument("--images", type=int, default=1600, help="how many to generate")
    parser.add_argument("--size", type=int, help="pixels square; else 128 for paper, 64 for many")
    parser.add_argument("--rounds", type=int, help="else 2 for paper, 5 for many")
    parser.add_argument("--epochs", type=int, default=1, help="of each client in a round")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument(
        "--threads",
        type=int,
        nargs="+",
        default=sorted({1, max(1, CORES // 3), CORES}),
        help="cores for each of Flower's clients to try; the fastest is used",
    )
    options = parser.parse_args()
    federations = {
        "paper": Federation(
            "resnet18", options.size or 128, 3, options.rounds or 2, options.epochs
        ),
        "many": Federation(
            "small_cnn", options.size or 64, 100, options.rounds or 5, options.epochs
        ),
    }
    rows = compare_secure_rounds(options.repeats) if "secagg" in options.only else []
    for federation in (federations[name] for name in options.only if name in federations):
        with tempfile.TemporaryDirectory() as name:
            data = options.data or Path(name) / "generated"
            if options.data is None:
                generate_images(data, options.images, federation.size)
            sides = Sides(federation, data.resolve(), Path(name))
            rows += compare_training(sides, options.repeats, options.threads)
    print(f"Flower {version('flwr')}, PyTorch {version('torch')}; {CORES} cores")
    print(f"Median of {options.repeats}, with the range\n")
    print("| Comparison | PrivacyBench | Flower | Ratio |\n|---|---|---|---|", *rows, sep="\n")


if __name__ == "__main__":
    main()
