name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux, as a bundle needs a C library no older than the one it was built with.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      SOFT17_OFFLINE: "1"
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Test, lint and shake
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python scripts/run_tests.py
      - name: Build
        run: python scripts/build_bundle.py
      - name: Play the bundle
        if: runner.os == 'Linux'
        run: python scripts/check_bundle.py dist/*.tar.gz
      - uses: actions/upload-artifact@v7
        with:
          name: soft17-${{ runner.os }}
          path: dist/
          if-no-files-found: error
