name: Check

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.15"] # the oldest and the newest
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      # Tests compare files byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" .ci/run
      - if: runner.os != 'Linux'
        run: python tools/check.py

  app:
    if: github.ref_type == 'tag'
    needs: check
    name: ${{ matrix.app }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # An app needs a C library as new as the one it was built with.
          - { app: Gaps-Linux-x86_64, os: ubuntu-latest, container: "debian:12" }
          - { app: Gaps-Windows-x86_64, os: windows-latest }
          - { app: Gaps-macOS-Apple-silicon, os: macos-15 }
          - { app: Gaps-macOS-Intel, os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    env:
      APP: ${{ matrix.app }}
    steps:
      - uses: actions/checkout@v5
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # Each app goes into an archive, since an artifact keeps neither run bits nor links.
      - if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates python3-venv libpython3.11 binutils \
            xvfb xdotool libxext6 libxcursor1 libxi6 libxfixes3 libxrandr2 libxss1
          python3 -m tools.release.build_app --prove
          tar --create --gzip --directory dist --file "$APP.tar.gz" Gaps
      - if: runner.os == 'Windows'
        run: |
          python -m tools.release.build_app
          dist/Gaps/Gaps.com show --deal 3
          cd dist && 7z a "../$APP.zip" Gaps
      - if: runner.os == 'macOS'
        run: |
          python -m tools.release.build_app
          dist/Gaps.app/Contents/MacOS/Gaps show --deal 3
          ditto -c -k --keepParent dist/Gaps.app "$APP.zip"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.app }}
          path: ${{ matrix.app }}.*
          if-no-files-found: error
