import json
import random
from itertools import product

import pytest

from gaps.core.game import Game
from gaps.core.rules import Rules
from gaps.solver.client.winnable import Difficulty, demonstration, winnable_deal
from gaps.solver.search.adviser import solve
from gaps.solver.shipped import catalogue_file
from tests.solver.positions import played

CATALOGUES = [Rules(two_way=way, twos_first=first) for way, first in product([False, True], repeat=2)]


@pytest.mark.parametrize("rules", CATALOGUES)
def test_a_catalogue_has_many_deals_and_one_grade_for_each(rules):
    grades = json.loads(catalogue_file(rules).read_bytes())
    assert all(len(grades[difficulty]) >= 100 for difficulty in Difficulty)
    assert len(set().union(*grades.values())) == sum(map(len, grades.values()))


@pytest.mark.parametrize(("rules", "difficulty"), list(product(CATALOGUES, Difficulty)))
def test_a_winnable_deal_can_be_won(rules, difficulty):
    position = Game(winnable_deal(rules, difficulty, random.Random(1)), rules).position
    assert played(position, solve(position, 60).line).board.is_won


def test_every_demonstration_wins():
    games = {demonstration(random.Random(seed)) for seed in range(60)}
    assert len(games) > 4
    assert all(played(Game(deal).position, line).board.is_won for deal, line in games)
