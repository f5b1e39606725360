from functools import reduce

from gaps.core.board import Board
from gaps.core.moves import parse_step
from gaps.core.position import Position
from gaps.core.rule_text import parse_rules


def test_the_rated_puzzles_are_listed_with_lines_that_win(gaps):
    listed = gaps("puzzles", "--rated", "--json").objects
    assert len({entry["id"] for entry in listed}) >= 3000
    assert list(listed[0]) == ["id", "rules", "board", "line", "rating", "idea"]
    for entry in listed[::8]:
        start = Position(Board.parse("\n".join(entry["board"])), parse_rules(entry["rules"]), 0)
        assert reduce(Position.after, map(parse_step, entry["line"]), start).board.is_won, entry["id"]


def test_the_text_gives_each_rating_and_spoils_nothing(gaps):
    name, rating, *rules = gaps("puzzles", "--rated").out.splitlines()[0].split()
    assert name == "rated-1" and rating.isdigit() and parse_rules(" ".join(rules)).redeals == 0
