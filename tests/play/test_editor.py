import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.game import Game
from gaps.core.rules import CLASSIC, PRESETS, Rules
from gaps.play.editor import drafts, wording
from gaps.play.editor.editor import Editor
from gaps.play.editor.sheet import Fault, Sheet
from gaps.store.settings import Settings

SHORT = Rules(columns=4)
HALF_WAY = Game(Board.parse("2H 3H -- 4C\n2S -- 3C 4H\n3D 2C -- 4S\n4D -- 2D 3S"), SHORT).position


def entered(text, rules=SHORT):
    editor = Editor(Sheet(rules))
    for word in text.split():
        editor.put(None if word == "-" else Card.parse(word))
    return editor


def words(editor):
    sheet = editor.sheet
    return " ".join("-" if sheet[c] is None else str(sheet[c] or "_") for c in sheet.shape.cells).rstrip("_ ")


def test_room_is_made_and_closed_up_across_the_rows():
    editor = entered("2H 3H 4H 2S 3S")
    editor.go_to(1)
    editor.insert()
    assert words(editor) == "2H _ 3H 4H 2S 3S"
    editor.remove()
    editor.remove()
    assert words(editor) == "2H 4H 2S 3S"


def test_backspace_goes_back_a_card_at_a_time():
    editor = entered("2H 3H 4H 2S 3S")
    editor.backspace()
    editor.backspace()
    assert words(editor) == "2H 3H 4H"


def test_the_last_gaps_place_themselves_and_can_be_erased():
    editor = entered("2H 3H 4H 2S 3S 4S 2D 3D 4D 2C 3C - 4C")
    assert editor.sheet.is_complete
    editor.erase()
    assert len(editor.sheet.blanks) == 1


def test_a_fifth_gap_is_not_accepted():
    editor = entered("- - - AH")
    assert not editor.accepts(None) and not editor.accepts(Card.parse("AS"))


@pytest.mark.parametrize(
    ("text", "rules", "fault", "said"),
    [
        ("9H", SHORT, Fault.TOO_HIGH, "A table of 4 columns has no 9 of hearts."),
        ("2H", PRESETS["red-moon"], Fault.NEEDS_ACE, "A1 has none"),
        ("AH AS", PRESETS["red-moon"], Fault.STRAY_ACE, "The Ace at A2"),
        ("- - - - -", SHORT, Fault.EXTRA_GAP, "more than four gaps"),
    ],
)
def test_each_fault_is_named(text, rules, fault, said):
    sheet = entered(text, rules).sheet
    cell = min(sheet.faults)
    assert sheet.faults[cell] is fault and said in wording.fault_text(sheet, cell)


def test_narrowing_the_table_loses_nothing():
    editor = entered("2H 3H 4H 5H 6H", CLASSIC)
    editor.set_rules(SHORT)
    editor.set_rules(CLASSIC)
    assert words(editor) == "2H 3H 4H 5H 6H"


def test_a_redeal_and_a_table_are_kept_apart():
    kept, table = Settings(), entered("2H - 4C")
    redeal = drafts.redeal_editor(kept, HALF_WAY)
    redeal.put(Card.parse("4D"))
    drafts.save(kept, drafts.TABLE, table.sheet)
    drafts.save(kept, drafts.REDEAL, redeal.sheet)
    assert drafts.table_editor(kept, CLASSIC).sheet == table.sheet
    assert drafts.redeal_editor(kept, HALF_WAY).sheet == redeal.sheet


@pytest.mark.parametrize(
    "value",
    [
        "",
        "7h",
        "[" * 5000,
        "[1]",
        '{"table": 3}',
        *(
            json.dumps({"table": {"rules": rules, "entries": entries, "played": False}})
            for rules, entries in [
                ("nope", {}),
                (4, {}),
                ("classic", {"0": "ZZ"}),
                ("classic", {"0": 7}),
                ("classic", 1),
            ]
        ),
    ],
    ids=lambda value: value[:60],
)
def test_a_bad_draft_gives_an_empty_sheet(value):
    kept = Settings(table_draft=value)
    editor = drafts.table_editor(kept, SHORT)
    assert editor.sheet == Sheet(SHORT)
    editor.put(None)
    drafts.save(kept, drafts.TABLE, editor.sheet)
    assert drafts.table_editor(kept, CLASSIC).sheet == editor.sheet


CELLS = st.sampled_from(SHORT.shape.cells)
EDITS = st.one_of(
    st.tuples(st.just("put"), st.sampled_from([None, *SHORT.shape.cards])),
    st.tuples(st.sampled_from(["erase", "backspace", "insert", "remove", "undo"])),
    st.tuples(st.just("go_to"), CELLS),
    st.tuples(st.just("swap"), CELLS, CELLS),
    st.sampled_from([("step", 1, 0), ("step", -1, 0), ("step", 0, 1), ("step", 0, -1)]),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(EDITS, min_size=10, max_size=40))
def test_no_edit_touches_a_home_card_or_passes_a_bad_table(edits):
    editor = Editor(Sheet.after_redeal(HALF_WAY))
    for name, *arguments in edits:
        getattr(editor, name)(*arguments)
        sheet = editor.sheet
        assert [str(sheet[cell]) for cell in (0, 1, 13)] == ["2H", "3H", "2S"]
        assert all(wording.fault_text(sheet, cell) for cell in sheet.faults)
        if sheet.is_complete:
            assert Board.parse(str(sheet.game().board)).home >= 3
