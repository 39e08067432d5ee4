"""Measures PrivacyBench beside its peers on the CPU, and prints the tables of docs/performance.md.

pytorch, opacus: our median step, with making the batch, against the peer's best step.
flower: the median SecAgg+ round of five, and whole FedAvg runs, without starting Flower's Ray.
dp_accounting: the median calibration of five. optuna: the median time of a suggestion.
depth: a second table, of shares of the machine's best matrix-product and ChaCha20 rates.
"""

import argparse
import json
import platform
import tempfile
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path
from typing import Any

import accounting
import depth
import federation
import steps
import tpe
from programs import ours, output_of, sets, versions_of
from table import Comparison, print_comparisons

PEERS = ["pytorch", "opacus", "flower", "dp_accounting", "optuna"]
PACKAGES = ["torch", "torchvision", "timm", "opacus", "flwr", "ray", "dp-accounting", "optuna"]


def system_info() -> dict[str, Any]:
    """As our shortest run records it."""
    settings = {"dataset.n_samples": 40, "training.epochs": 1, "training.device": "cpu"}
    with tempfile.TemporaryDirectory() as work:
        command = ["run", "demo-plain", "--json", *sets(settings | {"experiment.output_dir": work})]
        return json.loads(ours("privacybench", *command, cache=Path(work)))["system_info"]


def describe(system: dict[str, Any]) -> None:
    memory = system["memory_bytes"] / 2**30
    print(f"- {system['cpu']}, {system['threads']} threads, {memory:.0f} GiB; {system['os']}")
    openssl = output_of("openssl", "version").decode().split()[1]
    print(
        f"- PrivacyBench {system['privacybench']}, LibTorch {system['libtorch']},"
        f" GCC {system['compiler']}, OpenSSL {openssl}"
    )
    print(f"- Python {platform.python_version()}, {versions_of(*PACKAGES, 'numpy', 'scipy')}")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="./run bench",
        description=__doc__,
        epilog="`./run help` lists the other benchmarks.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parts = [*PEERS, "depth"]
    parser.add_argument("data", nargs="?", type=Path, help="class folders for FedAvg; else made up")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--models", nargs="+", choices=steps.SIZES, default=list(steps.SIZES))
    options = parser.parse_args()
    if options.data and not options.data.is_dir():
        parser.error(f"{options.data} is neither a folder nor a benchmark")
    system = system_info()
    describe(system)
    works = [steps.Work(model, system["precision"]) for model in options.models]
    sources: dict[str, Callable[[], Iterable[Comparison]]] = {
        "pytorch": lambda: chain.from_iterable(map(steps.against_pytorch, works)),
        "opacus": lambda: chain.from_iterable(map(steps.against_opacus, works)),
        "flower": lambda: federation.against_flower(options.data),
        "dp_accounting": accounting.against_dp_accounting,
        "optuna": tpe.against_optuna,
    }
    if peers := [peer for peer in PEERS if peer in options.only]:
        print_comparisons(row for peer in peers for row in sources[peer]())
    if "depth" in options.only:
        depth.print_shares(works, system["threads"])


if __name__ == "__main__":
    main()
