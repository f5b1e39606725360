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
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      # Tests compare files byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" .ci/run
      - if: runner.os != 'Linux'
        run: python tools/check.py

  app:
    if: github.ref_type == 'tag'
    needs: check
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # Each app goes into an archive, since an artifact keeps neither run bits nor links.
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb xdotool libxcursor1 libxi6 libxfixes3 libxrandr2 libxss1
          python -m tools.release.build_app --prove
          tar --create --gzip --directory dist --file Gaps-Linux.tar.gz Gaps
      - if: runner.os == 'Windows'
        run: |
          python -m tools.release.build_app
          dist/Gaps/Gaps.com show --deal 3
          cd dist && 7z a ../Gaps-Windows.zip Gaps
      - if: runner.os == 'macOS'
        run: |
          python -m tools.release.build_app
          dist/Gaps.app/Contents/MacOS/Gaps show --deal 3
          ditto -c -k --keepParent dist/Gaps.app Gaps-macOS.zip
      - uses: actions/upload-artifact@v5
        with:
          name: Gaps-${{ runner.os }}
          path: Gaps-${{ runner.os }}.*
          if-no-files-found: error
