"""The packages that pyproject.toml asks for, and whether this Python has them."""

import os
import sys
from pathlib import Path

from gaps.bootstrap.environment import PROJECT


def declared(*extras: str) -> list[str]:
    """Return the requirements, with these extras'. They are cut out of the text: tomllib takes 10 ms."""
    text = Path(PROJECT, "pyproject.toml").read_text(encoding="utf-8")
    lists = (text.partition(f"\n{key} = [")[2].partition("]")[0] for key in ("dependencies", *extras))
    return [requirement for listed in lists for requirement in listed.split('"')[1::2]]


def unmet(requirements: list[str]) -> list[str]:
    """Name each requirement that is not met. One is a name, with or without `>=` and a version."""
    installed = _installed_versions()
    problems = []
    for requirement in requirements:
        name, _, oldest = requirement.partition(">=")
        version = installed.get(name.lower().replace("-", "_"))
        if version is None:
            problems.append(f"{name} is missing")
        elif _numbers(version) < _numbers(oldest):
            problems.append(f"{name} {version} is too old")
    # Both install themselves as `pygame`, each over the other's files.
    if "pygame" in installed:
        problems.append("classic pygame is in the place of pygame-ce")
    return problems


def _installed_versions() -> dict[str, str]:
    """Read the versions off the metadata folders' names: importlib.metadata is slow to load."""
    versions: dict[str, str] = {}
    for folder in sys.path:
        try:
            entries = os.listdir(folder)
        except OSError:
            continue
        for entry in entries:
            if entry.endswith((".dist-info", ".egg-info")):
                name, _, version = entry.rpartition(".")[0].partition("-")
                versions.setdefault(name.lower(), version.partition("-")[0])
    return versions


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".") if part.isdigit()]


if __name__ == "__main__":
    # How the installer asks another Python the same question.
    print(", ".join(unmet(sys.argv[1:])))
