"""Starts the programs that `./run` built."""

import os
import subprocess
import sys
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path


def output_of(*command: object, cache: Path | None = None) -> bytes:
    """Exits with the command's own message if it fails."""
    environment = os.environ | ({"PRIVACYBENCH_CACHE": str(cache)} if cache else {})
    finished = subprocess.run(
        list(map(str, command)), capture_output=True, check=False, env=environment
    )
    if finished.returncode != 0:
        sys.exit(finished.stderr.decode())
    return finished.stdout


def path_of(program: str) -> Path:
    return Path(os.environ["PRIVACYBENCH_BIN"]) / program


def ours(program: str, *arguments: object, cache: Path | None = None) -> bytes:
    return output_of(path_of(program), *arguments, cache=cache)


def versions_of(*packages: str) -> str:
    def version(package: str) -> str:
        try:
            return metadata.version(package)
        except metadata.PackageNotFoundError:
            return "is not installed"

    return ", ".join(f"{package} {version(package)}" for package in packages)


def sets(settings: Mapping[str, object]) -> list[str]:
    return [f"--set={key}={value}" for key, value in settings.items()]
