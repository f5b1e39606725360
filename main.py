#!/usr/bin/python3
# Not by way of env, which some versions of Windows' py.exe follow to the Microsoft Store's stub.
"""Play Gaps: double-click this file, or run `python main.py`."""

import sys

# The solver's worker process imports this file again, and must find nothing to do.
if __name__ == "__main__":
    from gaps.bootstrap.console import require_python

    require_python((3, 11))

    from gaps.bootstrap.launch import launch

    sys.exit(launch())
