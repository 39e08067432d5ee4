"""Times a DP-SGD step of 32 images beside Opacus's, and beside our own plain step."""

import argparse
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

SIZES = {"resnet18": 128, "vit_base_patch16_224": 224}
MODES = ["hooks", "ew", "ghost", "functorch"]
# What prepareNumerics() asks of glibc.
OUR_ALLOCATOR = {
    "GLIBC_TUNABLES": "glibc.malloc.arena_max=1:glibc.malloc.mmap_max=0:"
    "glibc.malloc.trim_threshold=0xffffffffffff"
}


@dataclass
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


def measure(command: list[object], environment: dict[str, str]) -> tuple[str, float] | None:
    """A command's output and peak memory, or nothing if it fails."""
    with subprocess.Popen(
        list(map(str, command)),
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        env=os.environ | environment,
    ) as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    return (output, usage.ru_maxrss / 1024) if status == 0 else None


def our_step(model: str, technique: str, precision: str) -> Cost | None:
    program = Path(os.environ["PRIVACYBENCH_BIN"]) / "privacybench-steps"
    result = measure([program, model, SIZES[model], technique, precision], {})
    found = re.search(r"cpu .*: ([\d.e+]+) ms", result[0]) if result else None
    return Cost(float(found[1]) / 1000, result[1]) if result and found else None


def fastest_opacus(model: str, precision: str, modes: list[str], is_installed: bool) -> float:
    script = Path(__file__).with_name("opacus_step.py")
    seconds = []
    for mode in modes:
        for tuning in [[], ["--tuned"]] if model == "resnet18" else [["--tuned"]]:
            command: list[object] = [sys.executable, script, model, SIZES[model], mode, precision]
            result = measure([*command, *tuning], {} if is_installed else OUR_ALLOCATOR)
            cost = Cost(float(result[0]), result[1]) if result else None
            print(f"    Opacus {mode} {' '.join(tuning)}: {cost or 'fails'}", flush=True)
            seconds += [cost.seconds] if cost else []
    return min(seconds)


def compare(model: str, precisions: list[str], modes: list[str]) -> None:
    print(f"{model}, {SIZES[model]} px")
    fastest = float("inf")
    for precision in precisions:
        plain, private, poisson = (
            our_step(model, technique, precision) for technique in ("plain", "dp", "poisson")
        )
        if not (plain and private and poisson):
            print(f"  Our {precision} step does not run here.")
            continue
        print(f"  Our plain step in {precision}: {plain}")
        for name, cost in (("lots of 32", private), ("Poisson lots", poisson)):
            print(
                f"  Our private step, {name}: {cost}; {cost.seconds / plain.seconds:.2f}x the time"
                f" and {cost.megabytes / plain.megabytes:.2f}x the memory",
                flush=True,
            )
        ratio = fastest_opacus(model, precision, modes, is_installed=False) / private.seconds
        print(f"  Both in {precision}, with our allocator settings: {ratio:.1f}x Opacus")
        fastest = min(fastest, private.seconds)
    ratio = fastest_opacus(model, "fp32", modes, is_installed=True) / fastest
    print(f"  Each as installed: {ratio:.1f}x Opacus", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench dp", description=__doc__)
    parser.add_argument("--models", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--precisions", nargs="+", default=["bf16", "fp32"])
    parser.add_argument("--modes", nargs="+", choices=MODES, default=MODES, help="of Opacus")
    options = parser.parse_args()
    for model in options.models:
        compare(model, options.precisions, options.modes)


if __name__ == "__main__":
    main()
