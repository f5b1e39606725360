"""The numbers of a run. A saved run is scored by replaying it, so they must never change."""

START_SECONDS = 80
MOST_SECONDS = 100  # on the clock
CARD_SECONDS = 4
REDEALT_CARD_SECONDS = 1  # once the table has been redealt
CLEAR_SECONDS = 10
HINT_SECONDS = 10
UNDO_SECONDS = 3

START_LIVES = 2
MOST_LIVES = 3  # as many redeals as rules can give, so each table is an ordinary game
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


def card_seconds(redeals: int) -> int:
    return REDEALT_CARD_SECONDS if redeals else CARD_SECONDS


def clear_points(stage: int, redeals: int) -> int:
    return stage * CLEAR_POINTS[min(redeals, len(CLEAR_POINTS) - 1)]
