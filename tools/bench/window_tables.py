"""Markdown tables, printed row by row from several processes."""


def print_heading(*cells: str) -> None:
    print_row(*cells)
    print("|---" * len(cells) + "|", flush=True)


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)
