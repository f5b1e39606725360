"""The commands that end a round: a redeal, and giving up."""

from functools import partial

from gaps.core.moves import REDEAL
from gaps.core.position import Status
from gaps.language import tr, trn
from gaps.ui.modes.parts.hinting import Hinting
from gaps.ui.scenes.dialog import ask
from gaps.ui.scenes.mode import Mode
from gaps.ui.widgets.commands import Action, Command


def redeal_button(mode: Mode, hinting: Hinting, cost: str = "") -> Command:
    """Return Redeal, whose question adds its `cost`. With none left, its key ends the game."""
    position, hint = mode.playthrough.position, hinting.assistant.hint
    left, at_a_standstill = position.redeals_left, position.is_at_a_standstill
    if left == 0:
        primary = at_a_standstill or bool(hint and not hint.step)
        return Action.END_GAME.does(partial(ask_to_give_up, mode, tr("End game")), primary=primary)
    label = "" if left is None else trn("Redeal · {n} left", "Redeal · {n} left", left)
    return Action.REDEAL.does(
        partial(_redeal, mode, hinting, cost), not position.redeal_refusal, at_a_standstill, label
    )


def redeal_on_enter(mode: Mode, hinting: Hinting) -> list[Command]:
    """Return Enter as a redeal, if nothing else can be done."""
    is_stuck = mode.playthrough.position.status is Status.STUCK
    return [Action.PLAY_HINT.does(partial(_redeal, mode, hinting))] if is_stuck else []


def ask_to_give_up(mode: Mode, verb: str, message: str = "") -> None:
    """Ask whether to end the game as a loss, and do so if the player agrees."""

    def give_up() -> None:
        while mode.shell.front.is_overlay:
            mode.shell.pop()
        mode.playthrough.give_up()

    message = message or tr("It will count as a loss.")
    ask(mode.shell, tr("End this game?"), message, verb, give_up, cautious=True)


def _redeal(mode: Mode, hinting: Hinting, cost: str = "") -> None:
    """Redeal, asking first if there are still useful moves."""
    position = mode.playthrough.position
    if position.redeal_refusal:
        mode.refuse(tr("No redeal yet: these rules allow a redeal only when no move is left."))
    elif not position.is_at_a_standstill and hinting.hinted_step is not REDEAL:
        message = tr("You can still move. Home cards stay, and every other card is shuffled.")
        ask(
            mode.shell,
            tr("Redeal now?"),
            f"{message} {cost}".strip(),
            tr("Redeal"),
            partial(mode.play, REDEAL),
        )
    else:
        mode.play(REDEAL)
