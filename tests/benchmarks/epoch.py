"""Times a whole ResNet18 epoch from image files: PrivacyBench beside the paper's stack.

Each side lists and decodes the files, builds the model, trains for one epoch with flips and
rotations, and evaluates the held-out 8%. Our time is that of the whole process, with start-up and
saving the model. PyTorch's leaves out starting Python and importing, and saves nothing.
"""

import argparse
import json
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from programs import ours, output_of, sets

EXPERIMENT = """
model: {architecture: resnet18}
dataset: {batch_size: 32, augmentation: {horizontal_flip: 0.5, rotation: 15}}
training: {epochs: 1, learning_rate: 2e-4, weight_decay: 1e-4}
"""


def generate_images(folder: Path, count: int, size: int) -> None:
    """Smooth grey JPEGs in four classes."""
    random = np.random.default_rng(0)
    for index in range(count):
        coarse = Image.fromarray(random.integers(256, size=(16, 16), dtype=np.uint8))
        path = folder / f"class_{index % 4}" / f"{index}.jpg"
        path.parent.mkdir(parents=True, exist_ok=True)
        coarse.resize((size, size), Image.Resampling.BICUBIC).save(path)


class Sides:
    """The two programs, set up for one data folder."""

    def __init__(self, data: Path, size: int, scratch: Path) -> None:
        self.data = data
        self.size = size
        self.scratch = scratch
        self.system: dict[str, Any] = {}

    def ours(self, precision: str) -> float:
        work = Path(tempfile.mkdtemp(dir=self.scratch))  # so that the cache starts empty
        (work / "epoch.yaml").write_text(EXPERIMENT)
        settings: dict[str, object] = {
            "dataset.data_path": self.data,
            "dataset.image_size": self.size,
        }
        settings |= {"experiment.output_dir": work, "training.precision": precision}
        command = ["run", work / "epoch.yaml", "--json", *sets(settings)]
        start = time.perf_counter()
        result = ours("privacybench", *command, cache=work)
        seconds = time.perf_counter() - start
        if precision == "auto":
            self.system = json.loads(result)["system_info"]
        return seconds

    def pytorch(self, precision: str, workers: int, *flags: str) -> float:
        script = Path(__file__).with_name("pytorch_epoch.py")
        command = [sys.executable, str(script), str(self.data), f"--size={self.size}", *flags]
        command += [f"--device={self.system['device']}", f"--precision={precision}"]
        return float(output_of(*command, f"--workers={workers}"))


def measure(arms: dict[str, Callable[[], float]], repeats: int) -> dict[str, list[float]]:
    """The arms take turns, so that a busy spell on the machine touches all of them."""
    seconds: dict[str, list[float]] = {name: [] for name in arms}
    for _ in range(repeats):
        for name, arm in arms.items():
            seconds[name].append(arm())
            print(f"{name}: {seconds[name][-1]:.1f} s", file=sys.stderr)
    return seconds


def compare(sides: Sides, repeats: int, workers: list[int]) -> None:
    sides.ours("auto")  # finds the hardware, and brings the files into the page cache
    precision = sides.system["precision"]
    # PyTorch gets whichever number of DataLoader workers suits it best here.
    trials = {count: sides.pytorch("fp32", count) for count in workers} if len(workers) > 1 else {}
    best = min(trials, key=lambda count: trials[count]) if trials else workers[0]
    seconds = measure(
        {
            "ours, default": lambda: sides.ours("auto"),
            "PyTorch fp32": lambda: sides.pytorch("fp32", best),
            "ours, fp32": lambda: sides.ours("fp32"),
            "PyTorch tuned": lambda: sides.pytorch(precision, best, "--tuned"),
        },
        repeats,
    )

    def cell(name: str) -> str:
        times = seconds[name]
        return f"{statistics.median(times):.1f} s ({min(times):.1f} to {max(times):.1f})"

    print(f"{sides.system['gpu'] or sides.system['cpu']}, {sides.system['threads']} threads")
    print(f"LibTorch {sides.system['libtorch']}; PyTorch {version('torch')} with {best} workers")
    print(f"{sides.data.name} at {sides.size} px; median of {repeats}, with the range\n")
    print("| Comparison | PrivacyBench | PyTorch | Ratio |\n|---|---|---|---|")
    for title, mine, theirs in [
        (f"Our default ({precision}) against the paper's stack", "ours, default", "PyTorch fp32"),
        ("Both in fp32", "ours, fp32", "PyTorch fp32"),
        (f"Both in {precision}; PyTorch channels-last, fused", "ours, default", "PyTorch tuned"),
    ]:
        ratio = statistics.median(seconds[theirs]) / statistics.median(seconds[mine])
        print(f"| {title} | {cell(mine)} | {cell(theirs)} | {ratio:.2f}× |")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench epoch", description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, help="class folders; else generated images")
    parser.add_argument("--images", type=int, default=1600, help="how many to generate")
    parser.add_argument("--size", type=int, default=128, help="pixels square")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument(
        "--workers",
        type=int,
        nargs="+",
        default=[0, min(4, len(os.sched_getaffinity(0)))],
        help="DataLoader worker counts to try; the fastest is used",
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        data = options.data or scratch / "generated"
        if options.data is None:
            generate_images(data, options.images, options.size)
        sides = Sides(data.resolve(), options.size, scratch)
        compare(sides, options.repeats, options.workers)


if __name__ == "__main__":
    main()
