"""Run every check: `python tools/check.py`. Whatever they need is set up in `.venv-dev`."""

import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent

# import-linter has no `-m` entry, and where its script lives depends on how it was installed.
LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"
CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "lint-imports": ["-c", LINT_IMPORTS],
    "pytest": ["-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"],
}


def run_checks(checks: dict[str, list[str]]) -> int:
    """Run them all, even after one fails, and return the exit status."""
    failed = []
    for name, arguments in checks.items():
        print(f"\n--- {name}", flush=True)
        if subprocess.call([sys.executable, *arguments], cwd=PROJECT):
            failed.append(name)
    print("\nFailed: " + ", ".join(failed) if failed else "\nEvery check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.path[0] = str(PROJECT)
    from gaps.bootstrap.console import require_python

    require_python((3, 11))

    from gaps.bootstrap.installer import move_to_a_python_with

    move_to_a_python_with("dev")
    sys.exit(run_checks(CHECKS))
