import pygame
import pytest

from gaps.core.arcade.steps import Use
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import Rules
from gaps.play.session import runs
from gaps.play.wording import perks
from gaps.ui.shell.routes import Route
from tests.ui.runs import begin, run_out_of_time, winning_line
from tests.ui.tables import (
    MIXED,
    card,
    cell,
    game_on,
    history,
    thoughtless_step,
    through_interludes,
    winning_game,
)
from tools.drive.virtual_pad import VirtualPad, sdl

ACROSS, DOWN = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY


@pytest.fixture
def pad(robot):
    robot.app.settings.lesson_offered = True
    pad = VirtualPad(robot)
    pad.plug_in()
    return pad


def caps(robot):
    return {button.label: button.cap for button in robot.front.buttons()}


def test_a_game_is_chosen_by_its_number_and_won(robot, pad):
    game, line = winning_game()
    for label in ("Classic", "Deal number", *str(game.start), "Play"):
        pad.choose(label)
    pad.press("A")  # skips the deal
    for move in line:
        pad.play(move)
    assert (robot.scene, robot.game.start, robot.game.board.is_won) == ("Results", game.start, True)


def test_a_run_is_played_with_a_power_to_its_end_and_signed(robot, pad):
    for label in ("Arcade", "Run number", "3", "Play"):
        pad.choose(label)
    through_interludes(robot)
    run = robot.playthrough.run
    for move in winning_line(run.game.position):
        pad.play(move)
    through_interludes(robot)
    robot.settle()
    power = next(perk for perk in run.offer if perk.power)
    pad.choose(perks.name(power))
    robot.wait(1, step=0.5)
    through_interludes(robot)
    use = Use(power, run.moves_with(power)[-1])
    pad.use(use)
    assert run.steps[-1].step == use
    run_out_of_time(robot)
    pad.choose("Sign")
    pad.press("up", "right", "up", "up", "A")
    [best] = robot.app.store.runs.top_ten(run.edition.number)
    assert (robot.scene, best.initials, best.score) == ("GameOver", "AB", run.score)


def test_the_stick_repeats_and_goes_one_way_at_a_time(robot, pad):
    robot.start(game_on(MIXED))
    pad.press("right")
    for axis, value in ((ACROSS, 25_000), (DOWN, 22_000), (ACROSS, 18_000), (ACROSS, 26_000)):
        pad.tilt(axis, value)
    assert robot.table.hand.cursor == cell("a2")
    robot.wait(0.6)
    pad.tilt(DOWN, 0)
    pad.tilt(ACROSS, 0)
    reached = robot.table.hand.cursor
    robot.wait(0.6, step=0.1)
    assert cell("a4") <= reached == robot.table.hand.cursor <= cell("a8")


def test_a_trembling_stick_lets_the_game_rest(robot, pad):
    robot.start(game_on(MIXED))
    alone = robot.app.left_alone
    for value in (900, -1500, 4000):
        pad.tilt(ACROSS, value)
    assert robot.app.left_alone > alone and caps(robot)["Undo"] == "U"


def test_undo_redo_hint_and_redeal_have_buttons(robot, pad):
    robot.start(game_on(MIXED, Rules(redeal_any_time=True)))
    robot.click(card("5S"))
    pad.press("X")
    assert history(robot) == ""
    pad.press("L3")
    assert history(robot) == "5S-a4"
    pad.press("LT")
    pad.choose("Redeal")
    assert robot.game.last_step is REDEAL
    pad.press("Y")  # during the redeal, as its key may be
    robot.wait_until(lambda: robot.suggestion)


def test_b_puts_a_card_down_but_start_pauses_at_once(robot, pad):
    robot.start(game_on(MIXED))
    pad.steer_to(cell("b1"))
    pad.press("A", "B")
    assert (robot.scene, robot.table.hand.selected) == ("Play", None)
    pad.steer_to(cell("b1"))
    pad.press("A", "Start")
    assert robot.scene == "Pause"
    pad.press("Start")
    assert robot.scene == "Play"


def test_select_lists_every_command_and_aims_it_at_the_cursor(robot, pad):
    robot.start(game_on(MIXED))
    pad.steer_to(robot.game.board.cell_of(card("9H")))
    offered = {command.action.name for command in robot.front.commands()}
    pad.press("Select")
    assert offered - {button.action.name for button in robot.front.buttons()} == {"TOOLS"}
    pad.choose("Pin")
    assert robot.scene == "Play" and "Pinned: 9 of hearts" in robot.front.aside()


def test_caps_follow_the_device_last_used(robot, pad):
    robot.start(Game(1))
    pad.press("left")
    assert (caps(robot)["Undo"], caps(robot)["Menu"], caps(robot)["New game"]) == ("X", "Start", "")
    robot.key("left")
    assert (caps(robot)["Undo"], caps(robot)["Menu"]) == ("U", "Esc")


def test_speech_names_the_pads_buttons_and_the_right_stick_reads(robot, pad):
    robot.app.settings.speech = True
    robot.start(game_on(MIXED))
    robot.key("5")
    gaps = robot.voice.heard
    pad.press("Start")
    assert "Resume, button B" in robot.voice.heard
    pad.press("B", "look left")
    assert robot.voice.heard == gaps


def test_a_table_is_entered_from_the_tray(robot, pad):
    robot.go(Route.EDIT_TABLE)
    pad.press("A", "right", "A", "down", "A", "B", "left", "Y")
    sheet = robot.front.editor.sheet
    assert sheet[cell("a1")] == card("3C") and cell("a2") in sheet.blanks
    pad.press("X")
    assert robot.front.editor.sheet[cell("a2")] == card("3D")


def test_unplugging_pauses_a_run_and_the_pad_can_come_back(robot, pad):
    runs.new_run(robot.session, 1)
    through_interludes(robot)
    pad.play(thoughtless_step(robot.game.position))
    pad.hold("right")
    pad.unplug()
    clock = robot.playthrough.clock
    robot.wait(2, step=0.5)
    assert (robot.scene, robot.playthrough.clock, caps(robot)["Resume"]) == ("RunPause", clock, "Esc")
    pad.plug_in()
    pad.press("A")
    assert robot.scene == "Arcade"


@pytest.fixture
def twin(robot, pad):
    twin = VirtualPad(robot)
    twin.plug_in()
    return twin


@pytest.mark.parametrize("overlapping", [True, False])
@pytest.mark.parametrize("button", ["right", "RB"])
def test_a_pad_that_is_shown_twice_presses_once(robot, pad, twin, button, overlapping):
    robot.key("tab")
    for first, second in ((pad, twin), (twin, pad)):
        first.hold(button)
        first.hold(button, overlapping)
        second.press(button)
        first.hold(button, False)
        robot.frame(0.25)
    assert robot.front.focused_button().label == "Daily"


def test_one_pad_may_press_as_fast_as_it_likes_and_another_may_take_over(robot, pad, twin):
    pad.press("RB", "right", "right", "right")
    twin.press("left")
    assert robot.front.focused_button().label == "Daily"


def test_unplugging_an_idle_pad_does_not_pause_a_run(robot, pad, twin):
    begin(robot)
    pad.play(thoughtless_step(robot.game.position))
    playing = robot.scene
    twin.unplug()
    assert robot.scene == playing and "unplugged" not in robot.words()
    robot.key("left")
    pad.unplug()  # it was put down for the keys
    assert robot.scene == playing


def test_a_stick_rolled_to_the_next_direction_moves_that_way_too(robot, pad):
    robot.start(game_on(MIXED))
    pad.press("right")
    for axis, value in ((ACROSS, 32_000), (DOWN, 32_000), (ACROSS, 20_000), (ACROSS, 0), (DOWN, 0)):
        pad.tilt(axis, value)
    assert robot.table.hand.cursor == cell("b2")


def test_sdl_is_told_not_to_search_by_directinput(robot):
    assert not sdl().SDL_GetHintBoolean(b"SDL_DIRECTINPUT_ENABLED", True)
