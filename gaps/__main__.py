"""`python -m gaps` is the `gaps` command."""

import sys

from gaps.cli import main

if __name__ == "__main__":
    sys.exit(main())
