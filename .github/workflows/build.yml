name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  lowest:
    name: Oldest libraries and SQLite
    runs-on: ubuntu-22.04 # has SQLite 3.37
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: astral-sh/setup-uv@v6
      - run: python packaging/run.py lowest --numprocesses=auto

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: astral-sh/setup-uv@v6

      - name: All checks
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Tests
        if: runner.os != 'Linux'
        run: python packaging/run.py test -m "not browser"

      - name: Build the application
        run: uv run --locked --group bundle python packaging/bundle.py
      - name: Try it on Linux
        if: runner.os == 'Linux'
        run: xvfb-run python packaging/check_install.py dist/leaguemgr/leaguemgr
      - name: Try it on macOS, and pack it
        if: runner.os == 'macOS'
        run: |
          python packaging/check_install.py dist/leaguemgr.app/Contents/MacOS/leaguemgr
          ditto -c -k --keepParent dist/leaguemgr.app dist/leaguemgr-macos.zip
      - name: Try it on Windows, and make the installer
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          python packaging/check_install.py dist/leaguemgr/leaguemgr-cli.exe
          if ($LASTEXITCODE) { exit 1 }
          choco install innosetup --no-progress
          iscc "/DVersion=$(uv version --short)" packaging/windows/leaguemgr.iss

      - uses: actions/upload-artifact@v4
        with:
          name: leaguemgr-${{ runner.os }}
          path: dist/leaguemgr-*.*
          if-no-files-found: error
