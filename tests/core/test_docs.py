import doctest
import re

from gaps.core.arcade.record import write_run
from gaps.core.reading import read_all, read_games
from gaps.core.rules import CLASSIC, GapPlacement, Rules
from tests.core.examples import FIXTURES

DOCS = FIXTURES.parent.parent / "docs"


def test_the_examples_of_the_python_api_run():
    failed, attempted = doctest.testfile(str(DOCS / "python-api.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_the_examples_of_the_formats_are_read():
    examples = re.findall(r"```text\n(.*?)```", (DOCS / "formats.md").read_text(encoding="utf-8"), re.DOTALL)
    assert [len(read_games(example, CLASSIC)) for example in examples] == [1, 1]


def test_the_formats_examples_of_rules_state_them():
    rows = re.findall(
        r"\| (?:Labelled|Wholly rule words) \|(.*)", (DOCS / "formats.md").read_text(encoding="utf-8")
    )
    examples = re.findall("`(.*?)`", " ".join(rows))
    current = Rules(redeals=3, redeal_any_time=False, gaps=GapPlacement.RANDOM)
    ignored = [line for line in examples if read_games(f"{line}\n617", current)[0].rules == current]
    assert (len(examples), ignored) == (13, ["redeal-when: stuck"])  # as the current rules have it


def test_the_example_of_a_run_is_read():
    (example,) = re.findall(r"```text\n(.*?)```", (DOCS / "arcade.md").read_text(encoding="utf-8"), re.DOTALL)
    assert list(map(write_run, read_all(example, CLASSIC))) == [example]
