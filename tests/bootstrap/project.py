"""The real launcher in front of a tiny game, with a folder of wheels for a package index."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]

REPORTING_CLI = """
import os, sys
imported = sorted(sys.modules)
import json

def main():
    if "crash" in sys.argv:
        raise RuntimeError("the table collapsed")
    if "worker" in sys.argv:
        import multiprocessing
        worker = multiprocessing.get_context("spawn").Process(target=report)
        worker.start()
        worker.join()
    else:
        report()
    return int(os.environ.get("STATUS", 0))

def report():
    stdin = "" if sys.stdin.isatty() else sys.stdin.read()
    command = dict(arguments=sys.argv[1:], stdin=stdin, folder=os.getcwd())
    print(json.dumps(dict(command, prefix=sys.prefix, imported=imported)))
"""


class Project:
    def __init__(self, scratch):
        self.scratch = scratch
        self.folder = scratch / "my gaps"
        self.venv = self.folder / ".venv"
        self.index = scratch / "index"
        self.command = [sys.executable, str(self.folder / "main.py")]

    def create(self, *dependencies):
        shutil.copytree(CHECKOUT / "gaps" / "bootstrap", self.folder / "gaps" / "bootstrap")
        for name in ("main.py", "Gaps.command", "gaps/__init__.py"):
            shutil.copy(CHECKOUT / name, self.folder / name)
        (self.folder / "gaps" / "cli.py").write_text(REPORTING_CLI)
        self.index.mkdir()
        self.depend_on(*dependencies)
        return self

    def depend_on(self, *dependencies, speech=()):
        lists = f"dependencies = {json.dumps(dependencies)}\nspeech = {json.dumps(speech)}\n"
        (self.folder / "pyproject.toml").write_text(f"[project]\n{lists}")

    def publish(self, name, version):
        info = f"{name}-{version}.dist-info"
        with zipfile.ZipFile(self.index / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
            wheel.writestr(f"{name}.py", "")
            wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{info}/RECORD", "")

    def start(self, *arguments, command=None, variables=None, **options):
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(("PIP_", "XDG_"))
        }
        offline = {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": self.index.as_uri()}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(
            [*(command or self.command), *arguments],
            cwd=self.scratch,
            env=inherited | offline | (variables or {}),
            text=True,
            **pipes | options,
        )

    def run(self, *arguments, **options):
        return finish(self.start(*arguments, **options))


def finish(process, stdin=""):
    stdout, stderr = process.communicate(stdin, timeout=120)
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def report(result):
    assert result.stdout, result.stderr
    return json.loads(result.stdout)
