import io
import json
import sys
from typing import NamedTuple

import pytest

from gaps.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        assert (self.status, self.err) == (0, "")
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def gaps(capsys, monkeypatch, tmp_path):
    """Runs the command line in this process, in an empty working folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return Outcome(main(list(map(str, arguments))), *capsys.readouterr())

    return run
