import subprocess
import sys
from dataclasses import replace

from gaps.core.attempt import Attempt
from gaps.core.moves import REDEAL, parse_step
from gaps.core.rules import TWO_WAY
from gaps.play.assistant import Assistant, Task
from gaps.play.events import Ended, Moved, Redealt, Rewound
from gaps.play.playthrough import GamePlaythrough
from gaps.solver.advice import Advice, Ending, Verdict
from tests.ui.tables import NEARLY_WON, game_on


def heard(playthrough):
    events = []
    playthrough.listen(events.append)
    return events


def test_listeners_hear_each_change_and_then_the_ending():
    playthrough = GamePlaythrough(Attempt(game_on(NEARLY_WON, replace(TWO_WAY, redeals=1))))
    events = heard(playthrough)
    playthrough.play(REDEAL)
    playthrough.undo()
    for move in ("KS-a12", "KH-b12", "KC-c12"):
        playthrough.play(parse_step(move))
    assert list(map(type, events)) == [Redealt, Rewound, Moved, Moved, Moved, Ended]
    assert [(event.points, event.chain) for event in events[2:5]] == [(600, 1), (600, 2), (2100, 3)]
    assert playthrough.attempt.result.won


class SlowAdviser:
    """Its advice is whatever the test last said."""

    advice, failed, thinking = None, False, True

    def look_at(self, position):
        self.position = position

    def ask(self):
        self.thinking = True

    def withdraw(self):
        self.thinking = False


def test_a_hint_on_show_gives_way_to_a_better_one_at_no_further_price():
    playthrough, adviser = GamePlaythrough(Attempt(game_on(NEARLY_WON))), SlowAdviser()
    assistant = Assistant(playthrough, adviser)
    adviser.advice = Advice(Verdict.UNKNOWN, (parse_step("KH-b12"),), Ending.REDEAL)
    assistant.begin(Task.HINT)
    assistant.update(1)
    assistant.update(1)
    assert assistant.is_still_looking and assistant.hint_age == 1
    adviser.advice = Advice(Verdict.WINNABLE, playthrough.position.obvious_finish(), Ending.WIN)
    assistant.update(1)
    assert (assistant.hint, assistant.hint_age, assistant.is_still_looking) == (adviser.advice, 0, False)
    assert playthrough.attempt.help.hints == 1


def test_playing_needs_neither_pygame_nor_numpy():
    program = (
        "import sys, gaps.play.hand, gaps.play.coach, gaps.play.wording.advice;"
        "print({'pygame', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
