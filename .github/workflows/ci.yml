name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: sudo apt-get update && sudo apt-get install -y gettext fonts-noto-core fonts-noto-cjk
      # The tests compile every listing, and in CI a missing compiler fails them.
      - run: sudo apt-get install -y gcc g++ default-jdk-headless rustc
      - run: make build
      - run: .ci/run

  platforms:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      # The runner comes with Chrome, Firefox and conda.
      - run: sudo apt-get update && sudo apt-get install -y wine wine64 webkit2gtk-driver xvfb fonts-noto-core fonts-noto-cjk
      - run: make test-platforms

  generator:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: npm ci --ignore-scripts
      - run: pip install --editable ".[test]"
      - run: hanoi-site build
      - run: >-
          pytest -n auto --ignore tests/browser --ignore tests/client --ignore tests/widgets
          --ignore tests/listings --ignore tests/test_valid_html.py
