import doctest
import re

from gaps.core.arcade.edition import NEWEST
from gaps.core.arcade.record import write_run
from gaps.core.reading import read_all, read_games
from gaps.core.rules import CLASSIC, GapPlacement, Rules
from gaps.play.wording import perks
from tests.core.examples import FIXTURES

ROOT = FIXTURES.parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]


def text_of(path):
    return path.read_text(encoding="utf-8")


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links_of(page):
    """Each link and picture that stays in the project, as its file and its anchor."""
    links = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text_of(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in links]


def test_the_examples_of_the_python_api_run():
    failed, attempted = doctest.testfile(str(DOCS / "python-api.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_the_examples_of_the_formats_are_read():
    table, record, run = re.findall(r"```text\n(.*?)```", text_of(DOCS / "formats.md"), re.DOTALL)
    assert [len(read_games(example, CLASSIC)) for example in (table, record)] == [1, 1]
    assert list(map(write_run, read_all(run, CLASSIC))) == [run]


def test_the_formats_examples_of_rules_state_them():
    rows = re.findall(r"\| (?:Labelled|Wholly rule words) \|(.*)", text_of(DOCS / "formats.md"))
    examples = re.findall("`(.*?)`", " ".join(rows))
    current = Rules(redeals=3, redeal_any_time=False, gaps=GapPlacement.RANDOM)
    ignored = [line for line in examples if read_games(f"{line}\n617", current)[0].rules == current]
    assert (len(examples), ignored) == (13, ["redeal-when: stuck"])  # as the current rules have it


def test_every_link_and_picture_exists():
    broken = [
        (page.name, file.name, anchor)
        for page in PAGES
        for file, anchor in links_of(page)
        if not file.exists() or (anchor and anchor not in anchors_of(file))
    ]
    assert broken == []


def test_every_page_and_picture_is_linked_to():
    linked = {file for page in PAGES for file, _ in links_of(page)}
    assert set(DOCS.rglob("[!.]*.*")) - linked == set()


def test_every_page_that_the_source_names_exists():
    sources = [*ROOT.glob("gaps/**/*.py"), *ROOT.glob("tools/**/*.py")]
    named = {name for source in sources for name in re.findall(r"docs/[\w/-]+\.md", text_of(source))}
    assert named and {name for name in named if not (ROOT / name).exists()} == set()


def test_the_manual_is_under_6000_words():
    assert 0 < sum(len(text_of(page).split()) for page in DOCS.glob("manual/*.md")) < 6000


def test_the_manual_has_a_row_for_each_level_perk_and_twist_with_the_figures_of_its_sentence():
    rows = re.findall(r"^\| (?:\d )?(.*?) \|(.*)", text_of(DOCS / "manual" / "arcade.md"), re.MULTILINE)
    figures = {name: set(re.findall(r"\d+", row)) for names, row in rows for name in names.split(", ")}
    for modifier in (*NEWEST.levels, *NEWEST.perks, *NEWEST.twists):
        sentences = (perks.sentence(modifier, rank + 1) for rank in range(len(modifier.amounts)))
        assert set(re.findall(r"\d+", " ".join(sentences))) <= figures[perks.name(modifier)], modifier


def test_the_guide_gives_the_newest_editions_tables_and_targets():
    text = text_of(DOCS / "guide" / "arcade.md")
    widths = [NEWEST.tuning_at(level).columns for level in range(1, len(NEWEST.levels) + 1)]
    assert [row for row in widths if f"| {', '.join(map(str, row))} |" not in text] == []
    *earlier, last = (f"{points:,}" for points in NEWEST.tuning.target_points)
    assert f"{', '.join(earlier)} or {last}" in text
