name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  DEBIAN_FRONTEND: noninteractive

# The Linux jobs use containers, which outlive GitHub's runners for older systems.
jobs:
  lowest:
    name: Oldest libraries and SQLite
    runs-on: ubuntu-latest
    container: ubuntu:22.04 # has SQLite 3.37
    steps:
      - name: Install a Python that uses the system's SQLite
        run: |
          apt-get update
          apt-get install --yes git gpg-agent software-properties-common
          add-apt-repository --yes ppa:deadsnakes/ppa
          apt-get install --yes python3.11-venv
      - uses: actions/checkout@v6
      - run: python3.11 packaging/run.py lowest --numprocesses=auto

  linux:
    runs-on: ubuntu-latest
    container: debian:12 # the application needs a glibc as new as its builder's
    steps:
      - run: |
          apt-get update
          apt-get install --yes binutils git libpython3.11 python3-venv xauth xvfb
      - uses: actions/checkout@v6
      - name: All checks
        run: bash .ci/run
      - name: Build the application, and try it
        run: |
          python3 packaging/run.py uv run --locked --group bundle python packaging/bundle.py
          xvfb-run python3 packaging/check_install.py dist/leaguemgr/leaguemgr
      - uses: actions/upload-artifact@v7
        with:
          name: leaguemgr-Linux
          path: dist/leaguemgr-linux.tar.gz
          if-no-files-found: error

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: astral-sh/setup-uv@v7
      - name: Tests
        run: python packaging/run.py test -m "not browser"
      - name: Build the application
        run: uv run --locked --group bundle python packaging/bundle.py
      - name: Try it on macOS, and pack it
        if: runner.os == 'macOS'
        run: |
          python packaging/check_install.py dist/leaguemgr.app/Contents/MacOS/leaguemgr
          ditto -c -k --keepParent dist/leaguemgr.app dist/leaguemgr-macos.zip
      - name: Make the Windows installer, and try what it installs
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          choco install innosetup --no-progress
          iscc "/DVersion=$(uv version --short)" packaging/windows/leaguemgr.iss
          Start-Process -Wait dist/leaguemgr-windows.exe /VERYSILENT, /SUPPRESSMSGBOXES
          python packaging/check_install.py "$env:LOCALAPPDATA/Programs/leaguemgr/leaguemgr-cli.exe"
      - uses: actions/upload-artifact@v7
        with:
          name: leaguemgr-${{ runner.os }}
          path: dist/leaguemgr-*.*
          if-no-files-found: error
