#!/bin/sh
# Double-click this on macOS, which would open main.py in an editor.

if ! command -v python3 >/dev/null; then
    echo "Gaps needs Python. Install it from https://www.python.org/downloads/ and start Gaps again." >&2
    exit 1
fi
exec python3 "$(dirname "$0")/main.py" "$@"
