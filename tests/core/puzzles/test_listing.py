import hashlib
from collections import Counter

import pytest

from gaps.core.errors import GapsError
from gaps.core.puzzles.catalogue import RATED, Listing, listings, puzzle_named
from gaps.core.puzzles.puzzle import Idea

RELEASED = 3200


def test_there_are_thousands_of_every_idea_length_and_rating_in_a_small_file():
    listed = listings().values()
    lengths = [len(listing.packed_line) // 2 for listing in listed]
    assert len(listed) >= 3000 and RATED.stat().st_size < 500_000
    assert min(lengths) <= 5 and max(lengths) >= 80
    ideas, hundreds = Counter(one.idea for one in listed), Counter(one.rating // 100 for one in listed)
    assert min(ideas[idea] for idea in Idea) >= 100
    assert min(hundreds[hundred] for hundred in range(3, 18)) >= 50


def test_an_id_keeps_its_table_since_tries_are_stored_by_it():
    released = list(listings().values())[:RELEASED]
    text = "\n".join(f"{one.id} {one.idea is Idea.TWO_WAY} {one.packed_board}" for one in released)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "c85c0f7eda0aa422"
    assert str(puzzle_named("rated-1").board).splitlines()[0] == "-- 4H 4C 3H"


def test_a_puzzle_is_packed_as_it_was_read():
    for number, listing in enumerate(list(listings().values())[:50], 1):
        puzzle = listing.puzzle()
        assert Listing.of(number, puzzle.rating, puzzle.idea, puzzle.board, puzzle.line) == listing


def test_a_rated_puzzle_is_found_as_it_is_typed():
    assert puzzle_named(" Rated-12\n") == listings()["rated-12"].puzzle()


@pytest.mark.parametrize("name", ["rated", "rated-0", "rated-99999", "rated--1", "rated-x"])
def test_an_unknown_id_is_explained(name):
    with pytest.raises(GapsError, match=f"the rated ones are rated-1 to rated-{len(listings())}"):
        puzzle_named(name)
