import pygame
import pytest

from gaps.core.rules import TWO_WAY
from gaps.play.session import opening
from gaps.ui.system.window import Window
from tests.ui.tables import LAST_MOVE, MIXED, NEARLY_WON, card, cell, game_on, history, ringed

FELT = (3, 3)


def target(name):
    return FELT if name == "felt" else cell(name) if name[0].islower() else card(name)


def selected(robot):
    return robot.table.hand.selected


@pytest.fixture
def table(robot):
    robot.start(game_on(MIXED))
    return robot


@pytest.mark.parametrize(
    ("clicks", "moves", "selection", "says"),
    [
        # Nothing selected
        ("a4", "", "a4", "This gap takes the 5 of spades."),
        ("b1", "", "b1", "This gap takes any 2."),
        ("d13", "", None, "dead: nothing follows a King"),
        ("5S", "5S-a4", None, ""),
        ("2H", "", "2H", "Choose a lit gap"),
        ("9H", "", None, "needs a gap right of the 8 of hearts"),
        ("2S", "", None, "is home"),
        ("felt", "", None, ""),
        # A gap selected
        ("a4 a4", "", None, ""),
        ("a4 b1", "", "b1", "any 2"),
        ("a4 d13", "", None, "dead"),
        ("c1 2H", "2H-c1", None, ""),
        ("c1 2S", "2S-c1", None, ""),
        ("b1 5S", "5S-a4", None, ""),
        ("a4 2H", "", "2H", ""),
        ("a4 9H", "", None, "needs a gap"),
        ("a4 felt", "", None, ""),
        # A card selected
        ("2H c1", "2H-c1", None, ""),
        ("2H a4", "", "a4", "5 of spades"),
        ("2H d13", "", None, "dead"),
        ("2H 2H", "", None, ""),
        ("2H 2C", "", "2C", ""),
        ("2H 5S", "5S-a4", None, ""),
        ("2H 9H", "", None, "needs a gap"),
        ("2H felt", "", None, ""),
    ],
)
def test_clicks(table, clicks, moves, selection, says):
    for name in clicks.split():
        table.click(target(name))
    assert history(table) == moves
    expected = selection and table.grid.cell_at(table.pixel(target(selection)))
    assert selected(table) == expected
    assert says in table.words()


@pytest.mark.parametrize("first", ["a4", "2H"])
def test_right_click_and_escape_deselect_and_then_escape_pauses(table, first):
    table.click(target(first))
    table.click(card("5S"), button=3)
    assert (selected(table), history(table)) == (None, "")
    table.click(target(first))
    table.key("escape")
    assert (table.scene, selected(table)) == ("Play", None)
    table.key("escape")
    assert table.scene == "Pause"


def test_a_selected_gap_lifts_its_cards_above_the_merely_movable(table):
    table.click(cell("b1"))
    table.settle()
    lifts = table.table.view.cards.lifts
    assert {str(each) for each in lifts if lifts[each] > lifts[card("5S")]} == {"2C", "2D", "2H", "2S"}


def test_a_card_that_cannot_move_shakes_and_points_to_its_neighbour(table):
    table.click(card("9H"))
    assert table.table.view.cards.shown_pose(card("9H")) != table.table.view.cards.poses[card("9H")]
    assert ringed(table) == {card("8H")}


@pytest.mark.parametrize(
    ("before", "doubled", "moves", "selection"),
    [
        ("", "5S", "5S-a4", None),
        ("", "2H", "2H-b1", None),
        ("2H", "2H", "2H-b1", None),
        ("c1", "2H", "2H-c1", None),
        ("", "a4", "5S-a4", None),
        ("a4", "a4", "5S-a4", None),
        ("", "b1", "", "b1"),
        ("", "2S", "", None),
        ("", "d13", "", None),
    ],
)
def test_double_clicks(table, before, doubled, moves, selection):
    if before:
        table.click(target(before))
    table.double_click(target(doubled))
    assert (history(table), selected(table)) == (moves, selection and cell(selection))


def test_a_double_click_prefers_the_gap_that_extends_a_run(robot):
    robot.start(
        game_on(
            """
            9H -- 4D 2S 4S 6C QD 8S 7D JH TC 6S 9S
            3S 7C 2H 5S KD 3C 8H JS 6D QH 4C TS 9D
            -- 3H JD 2C 7S 5H QC 8D 6H KS 9C 4H TH
            2D -- 8C 3D KH 5C TD QS 7H JC 5D KC --
            """,
            TWO_WAY,
        )
    )
    assert len(robot.game.position.moves_of(card("3D"))) == 2
    robot.double_click(card("3D"))
    assert history(robot) == "3D-d2"


def test_fast_clicks_on_different_cards_all_count(robot):
    robot.start(game_on(NEARLY_WON))
    robot.click(card("KS"))
    robot.click(card("KH"), clicks=2)
    assert history(robot) == "KS-a12 KH-b12"


def test_fast_clicks_on_undo_all_count(robot):
    robot.start(game_on(NEARLY_WON))
    robot.click(card("KS"))
    robot.click(card("KH"))
    robot.double_click("Undo")
    assert history(robot) == ""


def test_the_rest_of_a_double_click_does_not_skip_the_win(robot):
    robot.start(game_on(NEARLY_WON))
    for name in ("KS", "KH", "KC"):
        robot.double_click(card(name))
    assert (robot.scene, robot.front.buttons()) == ("Results", [])


def test_the_rest_of_a_double_click_that_skips_the_deal_plays_nothing(robot):
    opening.start(robot.session, game_on(MIXED))
    robot.double_click(card("5S"))
    assert (robot.scene, history(robot)) == ("Play", "")


def test_the_rest_of_a_double_click_presses_nothing_on_the_next_screen(robot):
    robot.click("Settings")
    back = robot.pixel("Back")
    robot.double_click(back)  # the title's Settings button lies under Back
    assert robot.scene == "Title"


def test_a_click_acts_on_release_and_survives_a_wobble(table):
    x, y = table.pixel(card("5S"))
    table.drag((x, y), (x + 3, y), let_go=False)
    assert history(table) == ""
    table.mouse(pygame.MOUSEBUTTONUP, (x + 3, y))
    table.frame()
    assert history(table) == "5S-a4"


@pytest.mark.parametrize(
    ("source", "drop", "moves"),
    [("2H", "c1", "2H-c1"), ("5S", "a5", "5S-a4"), ("2S", "b1", "2S-b1"), ("5S", "c9", ""), ("9H", "a4", "")],
)
def test_drag_and_drop(table, source, drop, moves):
    table.drag(card(source), cell(drop))
    table.settle()
    assert history(table) == moves
    assert table.shows_the_game()


def test_a_card_put_back_where_it_was_stays(table):
    x, y = table.pixel(card("5S"))
    table.drag((x, y), (x, y - 90), let_go=False)
    table.point((x, y))
    table.mouse(pygame.MOUSEBUTTONUP, (x, y))
    table.frame()
    assert history(table) == ""


@pytest.mark.parametrize("slip", [(11, 0), (0, -20), (-15, 15)])
def test_a_click_that_slips_inside_its_card_plays_it_to_the_selected_gap(table, slip):
    table.click(cell("c1"))
    x, y = table.pixel(card("2H"))
    table.drag((x, y), (x + slip[0], y + slip[1]))
    assert history(table) == "2H-c1"


def test_losing_focus_puts_a_dragged_card_back(table):
    table.drag(card("5S"), cell("c9"), let_go=False)
    table.send(pygame.WINDOWFOCUSLOST)
    table.settle()
    assert table.shows_the_game()


def test_clicks_land_true_on_a_dense_screen(table, monkeypatch):
    monkeypatch.setattr(Window, "pixel_ratio", 2.0)
    x, y = table.pixel(card("5S"))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        table.send(kind, pos=(x // 2, y // 2), button=1)
    table.frame()
    assert history(table) == "5S-a4"


def test_the_pointer_shows_what_can_be_clicked(table):
    clickable = table.front.is_clickable
    assert all(clickable(table.pixel(each)) for each in (card("5S"), cell("a4"), "Hint"))
    assert not any(
        clickable(table.pixel(each)) for each in (card("9H"), card("2S"), cell("d13"), "Undo", FELT)
    )


def test_a_click_shows_in_the_next_frame(robot):
    robot.start(game_on(LAST_MOVE))
    before = robot.cards_on_screen()
    robot.click(card("7S"))
    assert robot.cards_on_screen() != before


def test_a_change_of_scene_swallows_only_one_click_of_a_fast_run(robot):
    opening.start(robot.session, game_on(MIXED))
    for clicks in (1, 2, 3):
        robot.click(card("5S"), clicks=clicks)
    assert history(robot) == "5S-a4"


def test_dragging_a_card_that_cannot_move_says_what_it_waits_for(table):
    table.drag(card("9H"), cell("c9"), let_go=False)
    assert "needs a gap right of the 8 of hearts" in table.words()
