"""Rules and tables of every shape."""

from dataclasses import replace

from hypothesis import strategies as st

from gaps.core.game import Game
from gaps.core.rules import PRESETS, REDEAL_CHOICES, Moon
from gaps.core.shape import LENGTHS
from tests.core.examples import any_board, any_rules, play_randomly

any_shape_rules = st.builds(replace, any_rules, columns=st.sampled_from(LENGTHS)) | st.builds(
    replace, st.sampled_from([PRESETS[moon] for moon in Moon]), redeals=st.sampled_from(REDEAL_CHOICES)
)
any_table = any_board | st.builds(
    lambda number, rules, steps: play_randomly(Game(number, rules), steps).board,
    st.integers(1, 99_999),
    any_shape_rules,
    st.integers(0, 3),
)
