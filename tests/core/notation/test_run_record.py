import pytest

from gaps.core.arcade.edition import EDITIONS
from gaps.core.arcade.record import write_run
from gaps.core.errors import GapsError
from gaps.core.reading import read_all
from gaps.core.rules import CLASSIC
from tests.core.examples import FIXTURES

MOVE = (FIXTURES / "run-1.txt").read_text().splitlines()[3].split()[1]
HEAD = "Gaps run 1\nrun: 20261225\nsteps:\n"
RUN = f"{HEAD}1.5 {MOVE}\n3.1 undo\n4.0 redeal\n5.2 hint\n"


@pytest.mark.parametrize(
    "text",
    [
        RUN,
        RUN.replace("\n", "\r\n").encode("utf-8-sig"),
        RUN.encode("utf-16"),
        RUN.replace("\n", " "),
        RUN.upper(),
        RUN.replace("4.0", "4"),
        "".join(f"> {line}\n" for line in RUN.splitlines()),
        f"```\n{RUN}```\n",
        RUN.replace(".", ","),
        RUN.replace(".", ",").replace("\n", " "),
        HEAD + f"1.5,{MOVE},3.1,undo,4,redeal,5.2,hint",
    ],
    ids=[
        *("clean", "Notepad", "UTF-16", "one line", "capitals", "whole seconds", "quoted", "fenced"),
        *("decimal commas", "decimal commas on one line", "commas between words"),
    ],
)
def test_a_run_is_read_however_it_was_sent(text):
    assert list(map(write_run, read_all(text, CLASSIC))) == [RUN]


def test_a_practice_run_says_that_it_has_no_clock():
    text = RUN.replace("steps:", "clock: off\nsteps:") + "900.0 hint\n"
    (run,) = read_all(text, CLASSIC)
    assert (run.timed, run.is_over, write_run(run)) == (False, False, text)


def test_steps_after_the_end_are_not_played():
    (run,) = read_all(f"{HEAD}90 hint\n91 KS-a1\n", CLASSIC)
    assert write_run(run) == f"{HEAD}80.0 end\n"


SECOND = (FIXTURES / "run-2.txt").read_text()
CLEARED = SECOND[: SECOND.index("perk-")]  # up to the time of the first choice
OFFER = [perk.id for perk in EDITIONS[2].offer(int(SECOND.split()[4]), 1)]


@pytest.mark.parametrize(
    "text",
    [
        SECOND.upper(),
        SECOND.replace("\n", " "),
        f"I scored 1,234,560 in Gaps, stage 8 of 8.\nPerks: Two-way, Swap, Wild gap\n{SECOND}",
    ],
    ids=["capitals", "one line", "under a boast"],
)
def test_a_run_with_perks_is_read_however_it_was_sent(text):
    assert list(map(write_run, read_all(text, CLASSIC))) == [SECOND]


BAD = {
    "'perk-luck' names no perk": f"{CLEARED}perk-luck",
    f"perk-swap is not legal: the next step is one of perk-{OFFER[0]}, .*perk-none": f"{CLEARED}perk-swap",
    "hint is not legal: the next step is one of": f"{CLEARED}hint",
    "perk-none is not legal: a perk is chosen once": f"{CLEARED}perk-none\n99 perk-none",
    "the run does not hold swap": f"{CLEARED}perk-none\n99 swap-3S-a2",
    "'swap-3S' needs a card and a cell": f"{CLEARED}perk-none\n99 swap-3S",
    "'hearts-3S-a2' is not a step": f"{CLEARED}perk-none\n99 hearts-3S-a2",
    "a run of edition 1 has no perks": f"{HEAD}1 perk-none",
    "version 1.* 3, not '4'": RUN.replace("run 1", "run 4"),
    "the run needs its level": RUN.replace("run 1", "run 3"),
    "line 3: '10' is not a level; edition 3 has levels 1 to 9": "Gaps run 3\nrun: 1\nlevel: 10\nsteps:",
    "'0' is not a level": "Gaps run 3\nrun: 1\nlevel: 0\nsteps:",
    "'2' is not a level; edition 2 has none": "Gaps run 2\nrun: 1\nlevel: 2\nsteps:",
    "the run needs its number": "Gaps run 1\nsteps:\n",
    "line 2: '0' is not a run number": RUN.replace("20261225", "0"),
    "gives its run twice": RUN + "run: 4",
    "'score: 99999' is no part of a run": RUN.replace("steps:", "score: 99999\nsteps:"),
    "the clock is on or off": RUN.replace("steps:", "clock: slow\nsteps:"),
    "line 5: times never go down": RUN.replace("3.1", "1.0"),
    "'-1' is not a time": f"{HEAD}-1 hint",
    "'nan' is not a time": f"{HEAD}nan hint",
    "'1e999' is not a time": f"{HEAD}1e999 hint",
    "has no step after it": f"{HEAD}1.5",
    "'jump' is not a step": f"{HEAD}1.5 jump",
    "line 8: undo is not legal: a redeal cannot be undone": RUN + "6 undo",
    "the most is 10,000 steps": HEAD + "0 hint\n" * 10_001,
    "the most is 1,000 runs": HEAD * 1001,
    "the most is 50,000 steps": (HEAD + "0 hint " * 9000 + "\n") * 6,
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_run_is_refused_with_its_cause(cause):
    with pytest.raises(GapsError, match=cause):
        read_all(BAD[cause], CLASSIC)
