name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, python: "3.11" }
          - { os: ubuntu-24.04, python: "3.12" }
          - { os: ubuntu-24.04, python: "3.13" }
          - { os: ubuntu-24.04, python: "3.14" }
          - { os: windows-latest, python: "3.12" }
          - { os: macos-latest, python: "3.12" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Lint and test, real window included
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test without a window
        if: runner.os != 'Linux'
        run: python run.py test
      - name: Build the stand-alone folder
        if: matrix.python == '3.12'
        # An archive keeps the permission to execute, which an artifact alone would lose.
        run: |
          python run.py build
          tar -czf block-drop-${{ runner.os }}.tar.gz -C dist blockdrop
      - uses: actions/upload-artifact@v4
        if: matrix.python == '3.12'
        with:
          name: block-drop-${{ runner.os }}
          path: block-drop-${{ runner.os }}.tar.gz
