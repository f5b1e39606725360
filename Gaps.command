#!/bin/sh
# Double-click this on macOS, which would open main.py in an editor.

# On a fresh Mac, python3 is a stub that offers Apple's developer tools, and those bring only Python 3.9.
is_stub() {
    [ "$(uname)" = Darwin ] && [ "$1" = /usr/bin/python3 ] && ! xcode-select -p >/dev/null 2>&1
}

# A newer Python may come later on the PATH, or not be on it yet.
folders="$PATH:/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin"
IFS=:
for folder in $folders; do
    python="$folder/python3"
    if [ -x "$python" ] && ! is_stub "$python" &&
        "$python" -S -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$(dirname "$0")/main.py" "$@"
    fi
done

echo "Gaps needs Python 3.11 or newer, which does not come with a Mac." >&2
echo "Install it from https://www.python.org/downloads/ and start Gaps again." >&2
exit 1
