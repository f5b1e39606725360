"""The `gaps` command."""


def main(argv: list[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    from gaps.cli.entry import run_command_line

    return run_command_line(argv)
