"""Times plain and private steps of 32 images beside PyTorch and Opacus, on every device present.

Our time is the median step, with making the batch and, if private, with secure noise. A peer's is
its best step in its fastest mode, with the batch already on the device and with ordinary noise.
PyTorch at its best is too close for that on a noisy machine: it takes turns with us, step by step,
and both times are medians.
"""

# check-numeric runs this with a server's own Python, which may be 3.10 and have only PyTorch.

import argparse
import os
import platform
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from programs import path_of, versions_of
from table import Comparison, duration, print_comparisons, print_table

VIT = "vit_base_patch16_224"
SIZES = {"resnet18": 128, VIT: 224}
TITLES = {"resnet18": "ResNet18", VIT: "ViT-Base"}
MODES = ["hooks", "ew", "ghost", "functorch"]
# The modes that the tables try on a CPU. `./run bench dp` tries them all.
CPU_MODES = {"resnet18": MODES, VIT: ["hooks", "ew", "ghost"]}
# A setup that takes this many times as long as Opacus's best is not tried again in fp32.
OUT_OF_THE_RACE = 1.5
WARMING_TURNS = 2
FEWEST_TURNS = 7
SECONDS_OF_TURNS = 30
SECONDS_TO_SETTLE = 0.25  # for the threads of one side to stop spinning
# What prepareNumerics() asks of glibc.
OUR_ALLOCATOR = {
    "GLIBC_TUNABLES": "glibc.malloc.arena_max=1:glibc.malloc.mmap_max=0:"
    "glibc.malloc.trim_threshold=0xffffffffffff"
}


class Work(NamedTuple):
    model: str
    precision: str
    device: str = "cpu"

    def title(self, kind: str) -> str:
        return f"{kind} step: {TITLES[self.model]}, {SIZES[self.model]} px, {self.precision}"


class Setup(NamedTuple):
    """How a peer is run."""

    mode: str
    is_tuned: bool
    has_our_allocator: bool

    def __str__(self) -> str:
        words = [] if self.mode == "plain" else [f"`{self.mode}`"]
        words += ["channels-last", "fused Adam"] if self.is_tuned else []
        words += ["our allocator settings"] if self.has_our_allocator else []
        return ", ".join(words)


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


def measure(command: list[object], environment: dict[str, str]) -> tuple[str, float]:
    """A command's output and peak memory. Raises its last words if it fails."""
    with (
        tempfile.TemporaryFile("w+") as errors,
        subprocess.Popen(
            list(map(str, command)),
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            env=os.environ | environment,
        ) as process,
    ):
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            errors.seek(0)
            ending = f"exit status {os.waitstatus_to_exitcode(status)}"
            raise ChildProcessError((errors.read().strip() or ending).splitlines()[-1])
    return output, usage.ru_maxrss / 1024


def our_command(work: Work, technique: str) -> list[object]:
    arguments = [work.model, SIZES[work.model], technique, work.precision, work.device]
    return [path_of("privacybench-steps"), *arguments]


def peer_command(work: Work, setup: Setup) -> list[object]:
    command: list[object] = [sys.executable, Path(__file__).with_name("peer_step.py")]
    command += [work.model, SIZES[work.model], setup.mode, work.precision]
    return [*command, f"--device={work.device}", *(["--tuned"] if setup.is_tuned else [])]


def in_turns(commands: Iterable[tuple[list[object], dict[str, str]]]) -> list[float]:
    """The median step of each paced command. Taking turns, they meet the same machine."""
    with ExitStack() as stack:
        sides = [
            stack.enter_context(
                subprocess.Popen(
                    list(map(str, command)),
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    text=True,
                    env=os.environ | environment,
                )
            )
            for command, environment in commands
        ]

        def step(side: "subprocess.Popen[str]") -> float:
            assert side.stdin and side.stdout
            time.sleep(SECONDS_TO_SETTLE)
            print(file=side.stdin, flush=True)
            return float(side.stdout.readline())

        for side in WARMING_TURNS * sides:
            step(side)
        turns: list[list[float]] = []
        end = time.monotonic() + SECONDS_OF_TURNS
        while len(turns) < FEWEST_TURNS or time.monotonic() < end:
            turns.append([step(side) for side in sides])
    return [statistics.median(seconds) for seconds in zip(*turns, strict=True)]


@cache
def our_step(work: Work, technique: str) -> Cost | None:
    """Nothing if the device lacks the precision. Every table of a run shares one measurement."""
    try:
        output, megabytes = measure(our_command(work, technique), {})
    except ChildProcessError as error:
        sys.exit(f"Our {technique} step of {work.model} fails on {work.device}: {error}")
    found = re.search(r": ([\d.e+]+) ms", output)
    return Cost(float(found[1]) / 1000, megabytes) if found else None


def our_seconds(work: Work, technique: str) -> float:
    cost = our_step(work, technique)
    if cost is None:
        sys.exit(f"Our step does not run in {work.precision} on {work.device}.")
    return cost.seconds


@cache
def peer_step(work: Work, setup: Setup) -> Cost | str:
    """The cost, or why there is none."""
    libraries = ["torchvision" if work.model == "resnet18" else "timm"]
    libraries += ["opacus"] if setup.mode != "plain" else []
    if missing := [name for name in libraries if find_spec(name) is None]:
        return f"This Python lacks {' and '.join(missing)}."
    command = peer_command(work, setup)
    try:
        output, megabytes = measure(command, OUR_ALLOCATOR if setup.has_our_allocator else {})
    except ChildProcessError as error:
        return str(error)
    return Cost(float(output.split()[-1]), megabytes)


def opacus_setups(model: str, modes: Iterable[str], has_our_allocator: bool) -> list[Setup]:
    """Channels-last can slow Opacus's convolutions, so a ResNet is also tried without it."""
    tunings = [False, True] if model == "resnet18" else [True]
    return [Setup(mode, is_tuned, has_our_allocator) for mode in modes for is_tuned in tunings]


def fastest(peer: str, work: Work, setups: Sequence[Setup]) -> tuple[str, float | None]:
    """Describes the fastest of the setups, and gives its seconds."""
    outcomes = {setup: peer_step(work, setup) for setup in setups}
    costs = {setup: cost for setup, cost in outcomes.items() if isinstance(cost, Cost)}
    if not costs:
        return f"{peer}: not timed. {outcomes[setups[0]]}", None
    best = min(costs, key=lambda setup: costs[setup].seconds)
    description = f"{peer}: {', '.join(filter(None, [work.precision, str(best)]))}"
    if failed := {setup.mode for setup in setups} - {setup.mode for setup in costs}:
        description += f" ({' and '.join(sorted(failed))} failed)"
    return description, costs[best].seconds


def against_pytorch(work: Work) -> Iterator[Comparison]:
    ours = work.title("Plain"), our_seconds(work, "plain")
    best = Setup("plain", is_tuned=True, has_our_allocator=True)
    description, seconds = fastest("PyTorch at its best", work, [best])
    if seconds is None or work.device != "cpu":  # a GPU would idle between turns
        yield Comparison(*ours, description, seconds)
    else:
        mine, theirs = in_turns(
            [
                ([*our_command(work, "plain"), "paced"], {}),
                ([*peer_command(work, best), "--paced"], OUR_ALLOCATOR),
            ]
        )
        yield Comparison(ours[0], mine, description, theirs)
    default = Setup("plain", is_tuned=False, has_our_allocator=False)
    in_fp32 = work._replace(precision="fp32")
    yield Comparison(*ours, *fastest("PyTorch's defaults", in_fp32, [default]))


def against_opacus(work: Work) -> Iterator[Comparison]:
    ours = work.title("Private"), our_seconds(work, "dp")
    modes = CPU_MODES[work.model] if work.device == "cpu" else MODES
    setups = opacus_setups(work.model, modes, has_our_allocator=True)
    description, best = fastest("Opacus at its best", work, setups)
    yield Comparison(*ours, description, best)

    def can_win(setup: Setup) -> bool:
        cost = peer_step(work, setup)
        return best is None or isinstance(cost, str) or cost.seconds < OUT_OF_THE_RACE * best

    installed = [setup._replace(has_our_allocator=False) for setup in filter(can_win, setups)]
    in_fp32 = work._replace(precision="fp32")
    yield Comparison(*ours, *fastest("Opacus as installed", in_fp32, installed))


def privacy_overhead(work: Work) -> list[str]:
    plain, private = our_seconds(work, "plain"), our_seconds(work, "dp")
    return [TITLES[work.model], duration(plain), duration(private), f"{private / plain:.2f}×"]


class Device(NamedTuple):
    name: str
    precision: str  # its fastest


def devices_present() -> dict[str, Device]:
    import torch  # not at the top, where it would count towards each child's peak memory

    devices = {}
    if torch.cuda.is_available():
        has_bf16 = torch.cuda.get_device_capability()[0] >= 8
        devices["cuda"] = Device(torch.cuda.get_device_name(), "bf16" if has_bf16 else "fp16")
    cpu = Path("/proc/cpuinfo").read_text()
    model = re.search(r"model name\s*: (.*)", cpu)
    name = f"{model[1] if model else platform.machine()}, {torch.get_num_threads()} threads"
    return devices | {"cpu": Device(name, "bf16" if "avx512_bf16" in cpu else "fp32")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=["cpu", "cuda"], help="else every one present")
    parser.add_argument("--models", nargs="+", choices=SIZES, default=list(SIZES))
    options = parser.parse_args()
    devices = devices_present()
    if options.device and options.device not in devices:
        sys.exit("This PyTorch finds no CUDA device.")
    print(versions_of("torch", "torchvision", "timm", "opacus"))
    for device in [options.device] if options.device else devices:
        print(f"\n{device}: {devices[device].name}")
        works = [Work(model, devices[device].precision, device) for model in options.models]
        headings = ["Model", "Our plain step", "Our private step", "Private over plain"]
        print_table(headings, map(privacy_overhead, works))
        peers = against_pytorch, against_opacus
        print_comparisons(row for work in works for against in peers for row in against(work))


if __name__ == "__main__":
    main()
