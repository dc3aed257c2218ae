name: Package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          # The program needs a C library as new as its builder's, so Linux builds on an old one.
          - system: linux
            runner: ubuntu-22.04
          - system: windows
            runner: windows-latest
            program: dist/Tabletop/Tabletop.exe
          - system: macos
            runner: macos-latest
            program: dist/Tabletop.app/Contents/MacOS/Tabletop
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Test, lint, package and play
        if: matrix.system == 'linux'
        run: .ci/run
      - name: Package and run the self-test
        if: matrix.system != 'linux'
        run: |
          python build/dev.py package
          ${{ matrix.program }} selftest
      - uses: actions/upload-artifact@v5
        with:
          name: Tabletop-${{ matrix.system }}
          path: dist/Tabletop-*
          if-no-files-found: error
