"""Where the solver's data files are. The programs in tools/ write them."""

from pathlib import Path

from gaps.core.rules import Rules

_FOLDER = Path(__file__).with_name("data")
DEMONSTRATIONS_FILE = _FOLDER / "demonstrations.json"


def _moves_name(two_way: bool) -> str:
    return "two-way" if two_way else "one-way"


def network_file(two_way: bool) -> Path:
    return _FOLDER / f"network-{_moves_name(two_way)}.npz"


def redeal_file(rules: Rules) -> Path:
    return _FOLDER / f"redeal-{_moves_name(rules.two_way)}-{rules.gaps}.npz"


def catalogue_file(rules: Rules) -> Path:
    return _FOLDER / f"deals-{_moves_name(rules.two_way)}{'-twos-first' * rules.twos_first}.json"


def chances_file(rules: Rules) -> Path:
    return _FOLDER / f"chances-{_moves_name(rules.two_way)}-{rules.gaps}.npz"
