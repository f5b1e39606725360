import pytest

from gaps.core.arcade.perks import PERKS
from gaps.core.arcade.power_hints import best_use
from gaps.core.arcade.steps import END, UNDO, Choice, RunEnding, parse_run_step
from gaps.core.errors import IllegalMoveError
from gaps.core.moves import REDEAL, Move
from gaps.play.wording import perks as words
from tests.core.arcade.support import holding, offering

OPEN = """
    2C 3C 4C -- 5D
    2H -- 4H 5H 3D
    2S -- 5C 3S 4S
    2D -- 3H 5S 4D
"""
STUCK = """
    2C 3C 5D -- 4C
    2H 5S -- 4H 3H
    2S 4S 5C -- 3S
    2D 4D 3D 5H --
"""
POWERS = [id for id, perk in PERKS.items() if perk.power]


def play(run, steps):
    return [run.take(run.time, parse_run_step(step)) for step in steps.split()]


def points(earned):
    return [paid.points for earnings in earned for paid in earnings.cards]


@pytest.mark.parametrize(
    ("ids", "expected"),
    [
        ("", [20, 20, 40, 40, 40, 60]),
        ("hearts", [20, 80, 160, 160, 40, 60]),
        ("rows", [20, 40, 80, 80, 120, 180]),
        ("avalanche", [20, 120, 240, 240, 40, 60]),
        ("rainbow", [20, 40, 40, 40, 80, 120]),
        ("long-chain", [20, 40, 40, 60, 60, 80]),
        ("haste", [60, 60, 120, 120, 120, 180]),
        ("unaided", [60, 60, 120, 120, 120, 180]),
        ("tightrope", [60, 60, 120, 120, 120, 180]),
        ("purist", [50, 50, 100, 100, 100, 150]),
        ("crown", [60, 60, 120, 120, 120, 180]),
        ("flush", [20, 20, 80, 80, 40, 60]),
        ("ember", [60, 60, 80, 80, 80, 100]),
        ("ambition", [80, 80, 160, 160, 160, 240]),
        ("snowball", [20, 20, 40, 40, 40, 60]),
        ("glass", [80, 80, 160, 160, 160, 240]),
        ("hearts hearts", [20, 160, 320, 320, 40, 60]),
        ("showman phoenix brink", [20, 20, 40, 40, 40, 60]),
        ("hearts rows avalanche", [20, 960, 1920, 1920, 120, 180]),
    ],
)
def test_what_the_cards_pay(ids, expected):
    run = holding(*ids.split(), table=OPEN)
    assert points(play(run, "5C-a4 3H-b2 3S-c2 3D-d2")) == expected


def test_each_perks_share_is_what_it_added_to_those_before_it():
    run = holding("hearts", "haste", table=OPEN)
    (earnings,) = play(run, "3H-b2")
    assert earnings.boosts == ((PERKS["hearts"], 80, 320), (PERKS["haste"], 320, 960))
    assert [boost.factor for boost in earnings.boosts] == [4, 3]
    assert earnings.shares == run.scorer.by_perk == {PERKS["hearts"]: 240, PERKS["haste"]: 640}
    assert run.scorer.best_combo == 3


@pytest.mark.parametrize(
    ("ids", "factors"),
    [("purist", [0, 0]), ("phoenix", [2, 3]), ("brink", [1, 5]), ("phoenix brink", [2, 15])],
)
def test_what_a_card_pays_after_one_redeal_and_two(ids, factors):
    run = holding(*ids.split())
    for factor in factors:
        run.take(0, REDEAL)
        move = next(filter(run.game.board.brings_home, run.game.position.legal_moves))
        paid = run.take(0, move).cards[0]
        assert paid.points == 20 * paid.multiplier * factor


def test_the_combo_outlives_a_redeal_only_with_phoenix():
    plain, phoenix = holding(table=OPEN), holding("phoenix", table=OPEN)
    play(plain, "3H-b2 redeal")
    assert play(phoenix, "3H-b2 redeal")[-1].helped == (PERKS["phoenix"],)
    assert (plain.combo, phoenix.combo) == (0, 3)


def test_footsteps_spare_the_combo_only_in_the_gap_just_made():
    table = """
        2C -- 4D 3C 5H
        2H -- 5D 3D 4C
        2S -- 4S 3H 5C
        2D -- 3S 5S 4H
    """
    plain, at_once, later = (holding(*ids, table=table) for ids in ((), ("follow",), ("follow",)))
    play(plain, "3C-a2 5D-a4")
    assert play(at_once, "3C-a2 5D-a4")[-1].helped == (PERKS["follow"],)
    play(later, "3C-a2 3D-d2 5D-a4")
    assert (plain.combo, at_once.combo, later.combo) == (0, 1, 1)


def test_haste_drains_the_clock_faster_and_a_replay_ends_at_the_same_moment():
    run, again = holding("haste"), holding("haste")
    assert run.clock_at(10) == pytest.approx(60 - 13.3)
    run.take(50, REDEAL)
    again.take(*run.steps[-1])
    assert run.steps[-1] == (45.113, END)
    assert run.ending is again.ending is RunEnding.CLOCK


@pytest.mark.parametrize(("id", "lives"), [("second-wind", 3), ("tightrope", 1), ("swap", 2)])
def test_the_lives_after_a_choice(id, lives):
    run = offering(id)
    run.take(run.time, Choice(PERKS[id]))
    assert run.redeals_left == run.tuning.most_redeals == lives


def test_a_two_way_table_is_the_same_cards_and_gives_a_second_more():
    run = offering("two-way")
    before = run.game.position
    run.take(run.time, Choice(PERKS["two-way"]))
    assert run.game.board == before.board
    assert set(run.game.position.legal_moves) > set(before.legal_moves)
    assert play(holding("two-way", table=OPEN), "3S-c2")[0].seconds == 3


@pytest.mark.parametrize(
    ("step", "rows"),
    [
        ("swap-5D-b5", {0: "2C 3C 3H -- 4C", 1: "2H 5S -- 4H 5D"}),
        ("wild-5D-d5", {0: "2C 3C -- -- 4C", 3: "2D 4D 3D 5H 5D"}),
        ("magnet-3S-c2", {2: "2S 3S 5C -- 4S"}),
        ("park-5S-a5", {0: "2C 3C 5D -- 5S", 1: "2H 4C -- 4H 3H"}),
        ("slide-4D-d5", {3: "2D 3D 5H -- 4D"}),
        ("hop-5S-c3", {1: "2H 5C -- 4H 3H", 2: "2S 4S 5S -- 3S"}),
    ],
)
def test_a_power_changes_the_table_and_undo_gives_it_back(step, rows):
    use = parse_run_step(step)
    run = holding(use.perk.id, table=STUCK)
    before, uses = run.game.board, use.perk.amounts[0]
    assert use.move in run.moves_with(use.perk)
    assert run.take(0, use).helped == (use.perk,)
    assert str(run.game.board).splitlines() == [
        rows.get(n, row) for n, row in enumerate(str(before).splitlines())
    ]
    assert (run.table.uses_left(use.perk), run.redeals_left) == (uses - 1, 2)
    run.take(0, UNDO)
    assert (run.game.board, run.table.uses_left(use.perk), run.can_undo) == (before, uses, False)


@pytest.mark.parametrize("id", POWERS)
def test_a_power_allows_just_the_moves_that_it_lists_and_never_touches_a_card_that_is_home(id):
    run, power = holding(id, table=STUCK), PERKS[id].power
    board = run.game.board
    every = {Move(card, cell) for card in board.shape.cards for cell in range(56)}
    allowed = {move for move in every if power.allows(board, move)}
    assert allowed == set(run.moves_with(PERKS[id]))
    assert all(board.home_cards <= power.result(board, move).home_cards for move in allowed)


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("swap-3C-b5", "it swaps two loose cards"),
        ("swap-KC-b5", "it swaps two loose cards"),
        ("swap-5D-b9", "it swaps two loose cards"),
        ("swap-5D-b5 swap-5D-a3 swap-5D-b5", "swap has no use left on this table"),
        ("swap-5D-b5 redeal undo", "a redeal cannot be undone"),
    ],
)
def test_a_refused_power_names_the_cause(steps, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        play(holding("swap", table=STUCK), steps)


def test_showman_counts_the_powers_that_stand():
    run = holding("showman", "magnet", table=STUCK)
    assert points(play(run, "magnet-3S-c2 undo magnet-4C-a3 magnet-3H-b2")) == [30, 30, 40]


def test_a_power_can_clear_a_table_and_the_next_has_its_uses_again():
    run = holding("swap", table="2C 3C 4C 5D --\n2D 3D 4D 5C --\n2H 3H 4H 5H --\n2S 3S 4S 5S --")
    before = run.game.board
    (earnings,) = play(run, "swap-5D-b4")
    assert (earnings.tally.before, earnings.tally.game.board.is_won) == (before, True)
    assert (run.stage, run.table.uses_left(PERKS["swap"]), run.usable_powers) == (2, 2, ())


def test_a_table_is_cleared_though_its_last_card_has_paid_before():
    run = holding(table="2C 3C 4C -- 5C\n2D 3D 4D -- 5D\n2H 3H 4H 5H --\n2S 3S 4S 5S --")
    *_, last = play(run, "5C-a4 undo 5D-b4 5C-a4")
    assert (last.cards, last.tally.bonus, run.stage) == ((), 500, 2)


@pytest.mark.parametrize("id", POWERS)
def test_a_hint_finds_a_use_that_gets_a_stuck_table_going(id):
    run = holding(id, table=STUCK)
    assert not run.game.position.legal_moves
    assert run.take(0, best_use(run)).cards or run.game.position.legal_moves
    assert best_use(holding("hearts", table=STUCK)) is None


def test_every_perk_has_a_name_of_its_own_and_a_sentence_that_counts_its_uses():
    assert len({words.name(perk) for perk in PERKS.values()}) == len(PERKS)
    for id in POWERS:
        assert words.sentence(PERKS[id], 2).endswith(
            f"{holding(id, id).table.uses_left(PERKS[id])} uses a table."
        )
