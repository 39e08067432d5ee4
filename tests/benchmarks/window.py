"""Measures how the window responds: starting, cancelling, long curves, watching and many runs."""

import argparse
import json
import os
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from programs import ours, sets

SMALL = "model: {architecture: small_cnn}\ndataset: {name: phantoms, image_size: 32, n_samples: %d}"
DESIGNS = {
    "tiny": SMALL % 200 + "\ntraining: {epochs: 1}\n",
    "quick_steps": SMALL % 4000 + "\ntraining: {epochs: 100000}\n",
    "endless": "dataset: {name: phantoms, image_size: 64}\ntraining: {epochs: 1000}\n",
}


class Bench:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        for name, text in DESIGNS.items():
            (scratch / name).write_text(text)

    def fresh(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def window(self, mode: str, design: str, workspace: Path | None = None) -> dict[str, Any]:
        file = self.scratch / design if design in DESIGNS else design
        return dict(json.loads(ours("privacybench-window", mode, workspace or self.fresh(), file)))

    def run(self, design: str, *arguments: object) -> bytes:
        return ours("privacybench", "run", self.scratch / design, "--json", *arguments)

    def start(self) -> str:
        seconds = []
        for _ in range(5):
            began = time.perf_counter()
            self.window("start", "demo-dp")
            seconds.append(time.perf_counter() - began)
        return f"{statistics.median(seconds):.2f} s"

    def cancel(self) -> str:
        return f"at most {max(self.window('cancel', 'endless')['ms'] for _ in range(3))} ms"

    def points(self) -> str:
        workspace = self.fresh()
        self.run("tiny", "--out", workspace / "long")
        return str(self.window("points", "endless", workspace))

    def watch(self) -> str:
        paces = self.window("watch", "quick_steps")
        lost = [a - w for a, w in zip(paces["asleep"], paces["watching"], strict=True)]
        pace = statistics.mean(paces["asleep"])
        error = statistics.stdev(lost) / len(lost) ** 0.5
        return f"costs {statistics.mean(lost) / pace:.1%} ± {2 * error / pace:.1%} of the steps"

    def memory(self) -> str:
        study = json.loads(
            self.run("tiny", "--out", self.fresh(), *sets({"study.seeds": list(range(50))}))
        )
        peaks = [round(run["results"]["peak_cpu_memory_bytes"] / 1e6) for run in study[9::10]]
        return f"MB at every tenth run: window {self.window('memory', 'tiny')}, engine {peaks}"


def main() -> None:
    parts = ["start", "cancel", "points", "watch", "memory"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    if "DISPLAY" not in os.environ:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        for part in parser.parse_args().parts:
            print(f"{part}: {getattr(bench, part)()}", flush=True)


if __name__ == "__main__":
    main()
