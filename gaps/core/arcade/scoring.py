"""The first edition's numbers, under the names that the window still uses."""

from gaps.core.arcade.edition import FIRST

START_SECONDS = FIRST.start_seconds
MOST_SECONDS = FIRST.most_seconds
CARD_SECONDS = FIRST.card_seconds[0]
CLEAR_SECONDS = FIRST.clear_seconds
HINT_SECONDS = FIRST.hint_seconds
UNDO_SECONDS = FIRST.undo_seconds
START_LIVES = FIRST.start_lives
MOST_LIVES = FIRST.most_lives
LINKS_PER_LEVEL = FIRST.links_per_level
MOST_MULTIPLIER = FIRST.most_multiplier
MOST_CHAIN = FIRST.most_chain
FIRST_ROUND_FACTOR = FIRST.first_round_factor
