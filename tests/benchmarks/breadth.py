"""Times every feature on a generated input, and on one ten times as large.

Each figure is of one whole process with an empty cache: its wall time and its peak memory. Growth
is the ratio of the two times, less the program's start, so 10 is in step with the job. Where the
smaller job takes under 0.2 s it counts as that, since the start varies by as much.
"""

import argparse
import functools
import io
import itertools
import json
import os
import shutil
import struct
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet
from PIL import Image
from programs import ours, output_of, sets

Settings = Mapping[str, object]
Command = list[object]

# A child's peak memory starts from its parent's, so the parent must be a small process.
STOPWATCH = """
import resource, subprocess, sys, time
began = time.perf_counter()
status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""
SHORTEST = 0.2

IMAGES: Settings = {
    "model.architecture": "small_cnn",
    "dataset.name": "phantoms",
    "dataset.image_size": 16,
    "training.epochs": 1,
}
DP: Settings = {
    "differential_privacy.enabled": "true",
    "differential_privacy.epsilon": 4,
    "differential_privacy.delta": 1e-6,
}
FL: Settings = {"federated.enabled": "true", "federated.num_rounds": 1}
SECURE: Settings = {**FL, "secure_mpc.enabled": "true"}
AUDIT: Settings = {"audit.enabled": "true"}
REGRESSION: Settings = {"experiment.task": "linear_regression", **DP}
STRATEGIES = [
    "distributed_dp",
    "centralized_dp_server_fixed",
    "centralized_dp_server_adaptive",
    "local_dp_mod",
    "local_dp_privacy_engine",
]
TUNERS = ["liu_talwar", "exhaustive", "papernot_steinke", "tpe", "random", "grid"]
CLASSES = 4
COLUMNS = 50


@dataclass(frozen=True)
class Case:
    name: str
    size: int
    unit: str
    command: Callable[[int], Command]


@dataclass(frozen=True)
class Measurement:
    seconds: float
    megabytes: float


def pictures(count: int) -> np.ndarray:
    return np.random.default_rng(0).integers(0, 64, (count, 64, 64), np.uint8)


def encoded(pixels: np.ndarray, suffix: str) -> bytes:
    if suffix == "dcm":
        return dicom(pixels)
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, Image.registered_extensions()[f".{suffix}"])
    return file.getvalue()


def dicom(pixels: np.ndarray) -> bytes:
    def element(group: int, number: int, kind: bytes, value: bytes) -> bytes:
        return struct.pack("<HH2sH", group, number, kind, len(value)) + value

    def short(number: int, value: int) -> bytes:
        return element(0x28, number, b"US", struct.pack("<H", value))

    syntax = element(2, 0x10, b"UI", b"1.2.840.10008.1.2.1\0")
    rows, columns = pixels.shape
    layout = {0x10: rows, 0x11: columns, 0x100: 16, 0x101: 12, 0x102: 11, 0x103: 0}
    return b"".join(
        [
            bytes(128) + b"DICM" + element(2, 0, b"UL", struct.pack("<I", len(syntax))) + syntax,
            short(2, 1) + element(0x28, 4, b"CS", b"MONOCHROME2 "),
            *(short(number, value) for number, value in layout.items()),
            struct.pack("<HH2sHI", 0x7FE0, 0x10, b"OW", 0, 2 * pixels.size),
            pixels.astype("<u2").tobytes(),
        ]
    )


def numbers(rows: int) -> pa.Table:
    draw = np.random.default_rng(0)
    return pa.table({f"x{n}": draw.uniform(0, 9, rows).round(4) for n in range(COLUMNS)})


class Bench:
    """Makes inputs and commands in a scratch folder."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.counter = itertools.count()
        self.made: dict[str, Path] = {}
        self.design = scratch / "empty.yaml"
        self.design.write_text("experiment: {name: breadth}\n")

    def fresh(self, suffix: str = "") -> Path:
        return self.scratch / f"{next(self.counter)}{suffix}"

    def measure(self, command: Command) -> Measurement:
        program = Path(os.environ["PRIVACYBENCH_BIN"]) / str(command[0])
        cache = self.fresh()
        seconds, kibibytes = output_of(
            sys.executable, "-c", STOPWATCH, program, *command[1:], cache=cache
        ).split()
        shutil.rmtree(cache, ignore_errors=True)
        return Measurement(float(seconds), int(kibibytes) * 1024 / 1e6)

    def run(self, *parts: Settings) -> Command:
        settings = {key: value for part in parts for key, value in part.items()}
        return ["privacybench", "run", self.design, *sets(settings), "--out", self.fresh()]

    def finished(self, *parts: Settings) -> Path:
        """The folder of such a run or study, which is made once."""
        if (key := repr(parts)) not in self.made:
            command = self.run(*parts)
            ours("privacybench", *command[1:], cache=self.scratch / "cache")
            self.made[key] = Path(str(command[-1]))
        return self.made[key]

    def varied(self, key: str, *parts: Settings) -> Callable[[int], Command]:
        return lambda size: self.run(*parts, {key: size})

    def loaded(self, make: Callable[[int], Settings], *parts: Settings) -> Callable[[int], Command]:
        return lambda size: self.run(*parts, make(size))

    def class_folders(self, suffix: str, count: int, classes: int = CLASSES) -> Settings:
        folder = self.fresh()
        files = [encoded(pixels, suffix) for pixels in pictures(50)]
        for label in range(classes):
            (folder / f"class_{label}").mkdir(parents=True)
        for n in range(count):
            (folder / f"class_{n % classes}/{n}.{suffix}").write_bytes(files[n % len(files)])
        return {"dataset.data_path": folder}

    def label_table(self, count: int) -> Settings:
        table = self.fresh(".csv")
        rows = (f"{n},class_{n % CLASSES},p{n // 8},{n % 90}\n" for n in range(count))
        table.write_text("image,label,patient,age\n" + "".join(rows))
        columns = {"dataset.id_column": "image", "dataset.group_column": "patient"}
        return {**self.class_folders("png", count), "dataset.labels": table, **columns}

    def parquet_images(self, count: int, shards: int = 1) -> Settings:
        folder = self.fresh()
        folder.mkdir()
        files = [{"bytes": encoded(pixels, "jpg")} for pixels in pictures(count // shards)]
        table = pa.table({"image": files, "label": np.arange(len(files)) % CLASSES})
        for shard in range(shards):
            name = f"train-{shard:05}-of-{shards:05}.parquet"
            pyarrow.parquet.write_table(table, folder / name, row_group_size=100)
        return {"dataset.data_path": folder}

    def medmnist(self, count: int) -> Settings:
        file = self.fresh(".npz")
        labels = np.arange(count).reshape(-1, 1) % CLASSES
        np.savez_compressed(file, train_images=pictures(count), train_labels=labels)
        return {"dataset.data_path": file}

    def table(self, form: str, rows: int) -> Settings:
        file = self.made.setdefault(f"{form} {rows}", self.fresh(".table"))
        if not file.exists():
            write = pyarrow.parquet.write_table if form == "Parquet" else pyarrow.csv.write_csv
            write(numbers(rows), file)
            if form == "CSV with decimal commas":
                text = file.read_bytes().translate(bytes.maketrans(b",.", b";,"))
                file.write_bytes(text.replace(b"\n", b"\r\n"))
        bounds = json.dumps({f"x{n}": [0, 9] for n in range(COLUMNS)})
        return {"dataset.data_path": file, "dataset.target_column": "x0", "dataset.bounds": bounds}


def seeds(count: int) -> Settings:
    return {"study.seeds": f"{{from: 1, to: {count}}}"}


def budgets(count: int) -> Settings:
    return {"study.budgets": json.dumps([{"rho": 1 + n / 8} for n in range(count)])}


def loading(bench: Bench) -> Iterator[Case]:
    """A run is the only command that decodes, so each has a short epoch too."""
    brief = {**IMAGES, "dataset.image_size": 8, "dataset.batch_size": 512}
    makers: dict[str, Callable[[int], Settings]] = {
        suffix: functools.partial(bench.class_folders, suffix)
        for suffix in ("jpg", "png", "bmp", "gif", "tiff", "webp", "pgm", "dcm")
    }
    makers |= {
        "label table": bench.label_table,
        "Parquet": bench.parquet_images,
        "MedMNIST": bench.medmnist,
        "phantoms": lambda count: {"dataset.n_samples": count},
    }
    for name, make in makers.items():
        yield Case(f"load: {name}", 1500, "images", bench.loaded(make, brief))
    shards = bench.loaded(lambda count: bench.parquet_images(8 * count, count), brief)
    yield Case("load: Parquet shards", 80, "files", shards)
    classes = bench.loaded(lambda count: bench.class_folders("png", 20 * count, count), brief)
    yield Case("load: classes", 100, "classes", classes)
    for form in ("CSV", "CSV with decimal commas", "Parquet"):
        command = bench.loaded(functools.partial(bench.table, form), REGRESSION)
        yield Case(f"table: {form}", 30_000, f"rows of {COLUMNS}", command)


def models(bench: Bench) -> Iterator[Case]:
    def tuned(architecture: str, trainable: str, count: int) -> Command:
        model = {**IMAGES, "model.architecture": architecture, "dataset.image_size": 32}
        start = bench.finished(model, {"dataset.n_samples": 16}) / "model.safetensors"
        changes = {"model.weights": start, "model.trainable": trainable}
        return bench.run(model, changes, {"dataset.n_samples": count})

    counts = {"small_cnn": 600, "scattering": 600, "resnet18": 100}
    counts |= {f"vit_{size}_patch16_224": 40 for size in ("tiny", "small", "base")}
    for name, count in counts.items():
        model = {"model.architecture": name, "dataset.image_size": 32}
        command = bench.varied("dataset.n_samples", IMAGES, model)
        yield Case(f"model: {name}", count, "images", command)
    for name, trainable in itertools.product(
        ("resnet18", "vit_tiny_patch16_224"), ("bias", "1", "head")
    ):
        command = functools.partial(tuned, name, trainable)
        yield Case(f"trainable: {trainable}, {name}", 100, "images", command)
    for name in ("vanilla_ssp", "ada_ssp", "ols"):
        model = {"model.architecture": name, "dataset.dim": 20}
        privacy = {"differential_privacy.enabled": str(name != "ols").lower()}
        command = bench.varied("dataset.n_samples", REGRESSION, model, privacy)
        yield Case(f"model: {name}", 100_000, "rows", command)


def techniques(bench: Bench) -> Iterator[Case]:
    choices: dict[str, Settings] = {
        "plain": {},
        "augmentation": {"augmentation.horizontal_flip": 0.5, "augmentation.rotation": 10},
        **{
            f"DP-SGD, {rule}": {**DP, "differential_privacy.clipping": rule}
            for rule in ("flat", "per_layer", "automatic")
        },
        **{rule: {**FL, "federated.algorithm": rule} for rule in ("fedavg", "fedprox", "fedadam")},
        "SecAgg+": SECURE,
        **{name: {**FL, **DP, "differential_privacy.strategy": name} for name in STRATEGIES},
    }
    for name, choice in choices.items():
        command = bench.varied("dataset.n_samples", IMAGES, choice)
        yield Case(f"technique: {name}", 1000, "images", command)
    few = {**IMAGES, "dataset.n_samples": 1000, "federated.data_partition": "iid"}
    for name in ("fedavg", "SecAgg+", "distributed_dp", "local_dp_privacy_engine"):
        command = bench.varied("federated.num_clients", few, choices[name])
        yield Case(f"clients: {name}", 30, "clients", command)
    tiny = {**IMAGES, "dataset.n_samples": 40, "monitoring.log_interval": 1}
    for name in ("plain", "DP-SGD, flat"):
        command = bench.varied("training.epochs", tiny, choices[name])
        yield Case(f"epochs: {name}", 30, "epochs", command)
    for name in ("SecAgg+", "distributed_dp", "local_dp_privacy_engine"):
        command = bench.varied("federated.num_rounds", tiny, choices[name])
        yield Case(f"rounds: {name}", 20, "rounds", command)


def tuners(bench: Bench) -> Iterator[Case]:
    def trials(method: str, count: int) -> Settings:
        values = {"C_x_clip": [0.5 + n / count for n in range(count)]}
        span = {"C_x_clip": {"lower": 0.1, "upper": 2}, "C_y_clip": {"lower": 0.1, "upper": 2}}
        own: dict[str, Settings] = {
            "liu_talwar": {"tuner.gamma": 1 / count},
            "papernot_steinke": {"tuner.mu": count},
            "tpe": {"tuner.num_trials": count, "tuner.grid": json.dumps(span)},
            "random": {"tuner.num_trials": count, "tuner.grid": json.dumps(span)},
        }
        return {"tuner.method": method, **own.get(method, {"tuner.grid": json.dumps(values)})}

    seeded = {"differential_privacy.secure_rng": "false"}  # for the same number of trials each time
    for method in TUNERS:
        command = bench.loaded(functools.partial(trials, method), REGRESSION, seeded)
        yield Case(f"tuner: {method}", 500, "trials", command)
    grid = {"tuner.grid": "{training.learning_rate: [0.001, 0.01]}", "dataset.n_samples": 200}
    for method, key in (("papernot_steinke", "tuner.mu"), ("random", "tuner.num_trials")):
        command = bench.varied(key, IMAGES, DP, seeded, grid, {"tuner.method": method})
        yield Case(f"tuner: {method}, images", 5, "trials", command)


def audits(bench: Bench) -> Iterator[Case]:
    """Beside the rows for plain and flat DP-SGD training, these give the audit's share."""
    for name, privacy in (("input canaries", {}), ("gradient canaries", DP)):
        command = bench.varied("dataset.n_samples", IMAGES, privacy, AUDIT)
        yield Case(f"audit: {name}", 1000, "images", command)

    def afterwards(count: int) -> Command:
        halved = {"dataset.n_samples": count, "dataset.validation_split": 0.5}
        return ["privacybench", "audit", bench.finished(IMAGES, halved)]

    yield Case("audit: a finished run", 2000, "images", afterwards)


def studies(bench: Bench) -> Iterator[Case]:
    tiny = {**IMAGES, "dataset.n_samples": 40}
    zcdp = {"experiment.task": "linear_regression", "differential_privacy.enabled": "true"}
    shapes: dict[str, tuple[int, str, Callable[[int], Settings]]] = {
        "image runs": (5, "seeds", lambda count: {**tiny, **seeds(count)}),
        "regressions": (2000, "seeds", lambda count: {**REGRESSION, **seeds(count)}),
        "configurations": (40, "budgets", lambda count: {**zcdp, **budgets(count), **seeds(3)}),
    }

    def report(shape: Callable[[int], Settings], count: int) -> Command:
        return ["privacybench", "report", bench.finished(shape(count)), "--out", bench.fresh()]

    def verify(count: int) -> Command:
        command = report(shapes["regressions"][2], count)
        ours("privacybench", *command[1:], "--formats=pdf")
        return ["privacybench", "verify", command[-1], "--out", bench.fresh()]

    def window(shape: Callable[[int], Settings], count: int) -> Command:
        workspace = bench.fresh()
        shutil.copytree(bench.finished(shape(count)), workspace / "study")
        return ["privacybench-window", "start", workspace, "demo-dp"]

    for name, (size, unit, shape) in shapes.items():
        yield Case(f"study: {name}", size, unit, bench.loaded(shape))
        yield Case(f"report: {name}", size, unit, functools.partial(report, shape))
        yield Case(f"window: {name}", size, unit, functools.partial(window, shape))
    yield Case("verify: regressions", 2000, "seeds", verify)
    on_table = bench.loaded(lambda count: {**bench.table("CSV", 30_000), **budgets(count)}, zcdp)
    yield Case("study: one table", 4, "budgets", on_table)
    brief = {**IMAGES, "dataset.image_size": 8, "dataset.batch_size": 512}
    on_files = bench.loaded(lambda count: {**bench.label_table(2000), **seeds(count)}, brief)
    yield Case("study: one image folder", 2, "seeds", on_files)


def queries(bench: Bench) -> Iterator[Case]:
    def account(steps: int) -> Command:
        budget = ["--epsilon=1", "--delta=1e-5", "--sample-rate=0.001"]
        return ["privacybench", "account", *budget, f"--steps={steps}"]

    def validate(count: int) -> Command:
        file = bench.fresh(".yaml")
        variants = "".join(f"    v{n}: {{training.epochs: {n + 1}}}\n" for n in range(count))
        file.write_text(f"dataset: {{name: phantoms}}\nstudy:\n  variants:\n{variants}")
        return ["privacybench", "validate", file]

    def inspect(count: int) -> Command:
        return ["privacybench", "inspect", bench.class_folders("png", count)["dataset.data_path"]]

    yield Case("account", 10_000, "steps", account)
    yield Case("validate", 200, "variants", validate)
    yield Case("inspect", 3000, "images", inspect)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only the features whose name has one of these")
    names = parser.parse_args().names or [""]
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        starts = [bench.measure(["privacybench", "list"]) for _ in range(3)]
        start = min(starts, key=lambda one: one.seconds)
        print("| Feature | Small | 10× | Seconds | At 10× | Peak MB | At 10× | Growth |")
        print("|---|--:|--:|--:|--:|--:|--:|--:|")
        print(f"| start-up | | | {start.seconds:.2f} | | {start.megabytes:.0f} | | |")
        for group in (loading, models, techniques, tuners, audits, studies, queries):
            for case in group(bench):
                if not any(name in case.name for name in names):
                    continue
                small, large = (bench.measure(case.command(n * case.size)) for n in (1, 10))
                added = [max(one.seconds - start.seconds, SHORTEST) for one in (small, large)]
                print(
                    f"| {case.name} | {case.size:,} {case.unit} | {10 * case.size:,} "
                    f"| {small.seconds:.2f} | {large.seconds:.2f} "
                    f"| {small.megabytes:.0f} | {large.megabytes:.0f} "
                    f"| {added[1] / added[0]:.1f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
