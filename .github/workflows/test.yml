name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Tests, types and style
        if: runner.os == 'Linux'
        # Without a terminal, run.py cannot ask for sudo.
        run: |
          sudo python3 -B -c 'import run; run.install_system_packages(run.libraries_for("qt"))'
          .ci/run
      - name: Tests
        if: runner.os != 'Linux'
        run: python run.py test
