"""Builds the tools' C files as they are needed."""

import ctypes
import os
import subprocess
import tempfile
from pathlib import Path

COMPILER = os.environ.get("CC", "cc")


def compiled(source: Path, *options: str) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, source.stem).with_suffix(".so")
        command = [COMPILER, "-O3", "-march=native", *options, "-shared", "-fPIC"]
        subprocess.run([*command, source, "-o", built], check=True)
        return ctypes.CDLL(str(built))
