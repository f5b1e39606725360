import json
import re
from dataclasses import replace

import pytest

from gaps.cli.review_reports import review_json, review_text
from gaps.core.attempt import Attempt
from gaps.core.board import Board
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import PRESETS, Rules
from gaps.play.assistant import Assistant, Detail, Task
from gaps.play.coach import Coach
from gaps.play.playthrough import GamePlaythrough
from gaps.play.wording import advice
from gaps.play.wording import review as words
from gaps.solver.analysis import Explanation, Outcome
from gaps.solver.client.review import review
from tests.solver.positions import FOUR_KINGS, moves
from tests.solver.test_chances import NEARLY_HOME
from tests.solver.test_review import hints_from

AMPLE = 2
EARLY_REDEAL = "2D-d1 6H-a5 4D-b4 3H-d4 3S-b2 2H-a1 5D-b5 3H-a2 redeal"


def redealt_early():
    game = Game(656305, replace(PRESETS["spaces"], columns=6))
    game.play_all(EARLY_REDEAL.split())
    return game


def hinted(game, detail=Detail.MOVE):
    hints = hints_from()
    assistant = Assistant(GamePlaythrough(Attempt(game)), hints)
    assistant.begin(Task.HINT, detail)
    while not assistant.hint:
        hints.poll()
        assistant.update(0)
    return advice.hint(assistant.hint, assistant).text


def test_a_needless_redeal_is_blamed_as_a_redeal_and_not_as_a_move():
    game = redealt_early()
    found = review(game, AMPLE)
    assert words.proof(found.rounds[0]) == "With perfect play, this round could be won until move 9."
    assert review_text(game, found).startswith("round 1: still winnable when it was redealt, at step 9; ")


def test_the_command_line_gives_the_reason_for_a_move_and_none_for_a_redeal():
    game = Game(Board.parse("5C 3H 4H 5H 2H\n2C 3C 4S 3D 4D\n2D 3S -- -- --\n4C -- 5S 2S 5D"))
    game.play_all(["5C-d2"])
    found = review(game, AMPLE)
    assert review_text(game, found).startswith(
        "round 1: lost at step 1, 5C-d2; 3D can now never move; instead"
    )
    assert json.loads(review_json(game, found))["mistakes"][0]["why"] == {"frozen": "3D"}
    game = redealt_early()
    assert json.loads(review_json(game, review(game, AMPLE)))["mistakes"][0]["why"] is None


def coached(game, hints=None):
    hints = hints or hints_from()
    coach = Coach(GamePlaythrough(Attempt(game)), hints)
    for _ in range(4):
        coach.update()
        hints.poll()
    return coach


def test_the_coach_takes_a_needless_redeal_back():
    game = redealt_early()
    coach = coached(game)
    assert words.warning(coach.mistake).startswith("That redeal came too soon")
    coach.take_back()
    assert (game.round, game.moves, coach.mistake, coach.taken_back.move) == (1, 8, None, REDEAL)


def test_the_coach_speaks_only_of_a_move_that_gave_much_away():
    for move, speaks in ("JD-d10", True), ("TD-c9", False):
        game = Game(Board.parse(NEARLY_HOME), Rules(redeals=0))
        game.play_all([move])
        assert bool(coached(game).mistake) is speaks


def test_the_coach_does_not_scold_a_move_that_was_hinted():
    game, hints = Game(Board.parse(NEARLY_HOME), Rules(redeals=0)), hints_from()
    hints.look_at(game.position)
    hints.note_win(game.position, moves("JD-d10"))  # as a line that only a machine could finish would be
    hints.ask()
    hints.withdraw()
    game.play_all(["JD-d10"])
    assert coached(game, hints).mistake is None


def test_a_hint_says_so_when_there_is_only_one_move():
    game = Game(FOUR_KINGS.board)
    game.play_all(map(str, FOUR_KINGS.legal_moves[:3]))
    assert hinted(game) == "Move the King of spades. It is the only move. This round can be won."


def test_a_redeal_is_advised_with_its_reason():
    said = hinted(Game(9949305, PRESETS["blue-moon"]))
    assert said == "Time to redeal. This round cannot be won."


def test_a_nudge_calls_rows_by_letter():
    said = hinted(Game(FOUR_KINGS.board), Detail.GAP)
    assert re.match(r"Aim to .* row ([A-D])\. .* gap in row \1, column 12\.", said)


@pytest.mark.parametrize(("better", "is_counted"), [(14.2, True), (11.0, False), (9.8, False)])
def test_a_count_of_cards_gained_never_contradicts_the_averages(better, is_counted):
    cards = tuple(card for _, card in Game(1).board.placed())[:5]
    said = words.gain(Explanation(Outcome((), 10.0), Outcome((), better), cards))
    assert ("and 4 more cards" in said, "usually come" in said) == (is_counted, True)
