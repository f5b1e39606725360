import doctest
import re

from gaps.core.arcade.record import write_run
from gaps.core.reading import read_all, read_games
from gaps.core.rules import CLASSIC
from tests.core.examples import FIXTURES

DOCS = FIXTURES.parent.parent / "docs"


def test_the_examples_of_the_python_api_run():
    failed, attempted = doctest.testfile(str(DOCS / "python-api.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_the_examples_of_the_formats_are_read():
    examples = re.findall(r"```text\n(.*?)```", (DOCS / "formats.md").read_text(encoding="utf-8"), re.DOTALL)
    assert [len(read_games(example, CLASSIC)) for example in examples] == [1, 1]


def test_the_example_of_a_run_is_read():
    (example,) = re.findall(r"```text\n(.*?)```", (DOCS / "arcade.md").read_text(encoding="utf-8"), re.DOTALL)
    assert list(map(write_run, read_all(example, CLASSIC))) == [example]
