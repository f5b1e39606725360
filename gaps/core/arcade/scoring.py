"""The numbers of a run. A saved run is scored by replaying it, so they must never change."""

START_SECONDS = 120
MOST_SECONDS = 180  # on the clock
CARD_SECONDS = 3
CLEAR_SECONDS = 20
HINT_SECONDS = 10
UNDO_SECONDS = 3

START_LIVES = 3
MOST_LIVES = 5
CLEAR_LIVES = 1

LINKS_PER_LEVEL = 3  # of the chain
MOST_MULTIPLIER = 5
MOST_CHAIN = LINKS_PER_LEVEL * (MOST_MULTIPLIER - 1)

CARD_POINTS = 10
FIRST_ROUND_FACTOR = 2
CLEAR_POINTS = (1500, 600, 200)  # times the stage: for no redeal, one, and more
SECOND_POINTS = 50  # for each second left when the last table is cleared


def multiplier(chain: int) -> int:
    return 1 + chain // LINKS_PER_LEVEL


def card_points(chain: int, redeals: int) -> int:
    return CARD_POINTS * multiplier(chain) * (1 if redeals else FIRST_ROUND_FACTOR)


def clear_points(stage: int, redeals: int) -> int:
    return stage * CLEAR_POINTS[min(redeals, len(CLEAR_POINTS) - 1)]
