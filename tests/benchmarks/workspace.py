"""Times the window on 5,000 run folders, cloned from a few real runs, and on 5,000 regressions."""

import argparse
import json
import os
import random
import statistics
import tempfile
from pathlib import Path

from programs import ours, sets

TINY = {"dataset.n_samples": 1000, "dataset.image_size": 16, "training.epochs": 2}


def clone(source: Path, folder: Path, number: int, draw: random.Random) -> None:
    """Copies the files that a list reads, with other figures so that the points spread out."""
    manifest = json.loads((source / "run.json").read_text())
    result = json.loads((source / "result.json").read_text())
    manifest["experiment_id"] = result["experiment_id"] = folder.name
    manifest["name"] += f"_{number}"
    manifest["created"] = f"2026-01-01T00:00:{number // 1000 % 60:02}.{number % 1000:03}Z"
    if manifest["privacy"]["guarantee"]:
        manifest["privacy"]["epsilon"] = result["privacy"]["epsilon"] = 10 ** draw.uniform(-1, 1)
    result["results"]["accuracy"] = draw.betavariate(6, 2)
    for cost in ("training_time", "energy_kwh"):
        result["results"][cost] *= draw.lognormvariate(0, 0.5)
    folder.mkdir(parents=True)
    (folder / "run.json").write_text(json.dumps(manifest, indent=2))
    (folder / "result.json").write_text(json.dumps(result, indent=2))


def make_folders(workspace: Path, count: int) -> None:
    sources = [workspace.parent / preset for preset in ("demo-plain", "demo-dp", "demo-fl")]
    for source in sources:
        ours("privacybench", "run", source.name, "--out", source, *sets(TINY))
    draw = random.Random(0)
    for number in range(count):
        clone(sources[number % len(sources)], workspace / f"run_{number}", number, draw)


def make_batches(workspace: Path, count: int) -> None:
    study = workspace.parent / "batches.yaml"
    epsilons = [0.1, 0.2, 0.5, 1, 2, 3, 5, 10, 20, 50]
    study.write_text(
        "experiment: {name: batches, task: linear_regression}\n"
        "dataset: {name: gaussian_covariates_and_noise, dim: 2, n_samples: 400}\n"
        "differential_privacy: {enabled: true, epsilon: 1, delta: 1e-5}\n"
        "study:\n"
        "  variants: {ssp: {model.architecture: vanilla_ssp}, ada: {model.architecture: ada_ssp}}\n"
        f"  sweep: {{differential_privacy.epsilon: {epsilons}}}\n"
        f"  seeds: {list(range(count // (2 * len(epsilons))))}\n"
    )
    ours("privacybench", "run", study, "--out", workspace / "study")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5000)
    parser.add_argument("--keep", type=Path, help="make the workspaces here, or reuse them")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as scratch:
        for name, make in (("folders", make_folders), ("batches", make_batches)):
            workspace = (arguments.keep or Path(scratch)) / name
            if not workspace.exists():
                workspace.parent.mkdir(parents=True, exist_ok=True)
                make(workspace, arguments.runs)
            trials = []
            for _ in range(5):
                trials.append(json.loads(ours("privacybench-workspace", workspace)))
                for edits in workspace.glob("**/figures.json"):
                    edits.unlink()
            medians = {key: statistics.median(one[key] for one in trials) for key in trials[0]}
            print(name, ", ".join(f"{key} {value:.4g}" for key, value in medians.items()))


if __name__ == "__main__":
    main()
