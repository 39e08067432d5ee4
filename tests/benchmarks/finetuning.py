"""Times loading JPEG class folders, and a head-only epoch."""

import argparse
import json
import statistics
import tempfile
from pathlib import Path

from programs import ours, sets

REPEATS = 15
EPOCHS = 30


def time_loading(data: Path, size: int, work: Path) -> None:
    settings = [f"dataset.data_path={data}", f"dataset.image_size={size}"]
    rows = [
        [
            float(ours("privacybench-probe", "decode", data)),
            *(float(ours("privacybench-probe", "load", *settings, cache=cache)) for _ in range(2)),
        ]
        for cache in (work / f"cache{repeat}" for repeat in range(REPEATS))
    ]
    bare, first, again = map(statistics.median, zip(*rows, strict=True))
    print(f"Reading and decoding alone: {bare:.3f} s")
    print(f"First load: {first:.3f} s ({first / bare:.2f} times that); reload: {again:.3f} s")


def time_head(data: Path, size: int, work: Path) -> None:
    experiment = work / "head.yaml"
    experiment.write_text("model: {pretrained: true, trainable: head}")
    settings = {"dataset.data_path": data, "dataset.image_size": size, "training.epochs": EPOCHS}
    command = ["run", experiment, "--json", *sets(settings | {"experiment.output_dir": work})]
    first, again = (
        json.loads(ours("privacybench", *command, cache=work))["results"] for _ in range(2)
    )
    print(f"ResNet18 features, once: {first['data_loading_time']:.1f} s")
    print(f"Head-only epoch with its validation: {again['training_time'] / EPOCHS:.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench finetuning", description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--size", type=int, default=128, help="pixels square")
    parser.add_argument("--only", choices=["loading", "head"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        if options.only in (None, "loading"):
            time_loading(options.data.resolve(), options.size, Path(work))
        if options.only in (None, "head"):
            time_head(options.data.resolve(), options.size, Path(work))


if __name__ == "__main__":
    main()
