name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  everything:
    name: Lint and test everything
    runs-on: ubuntu-24.04
    # .ci/run is written for Debian, whose Chromium and Firefox are ordinary packages.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup component add clippy rustfmt
      # The container's user does not own the checkout.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run
      - if: startsWith(github.ref, 'refs/tags/')
        run: scripts/test-packages

  wine:
    name: Run under Wine, and link for macOS
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: apt-get update
      - run: apt-get install --yes --no-install-recommends python3-venv wine wine64 g++-mingw-w64-x86-64-win32
      - run: scripts/test-windows-and-macos

  systems:
    name: Rust tests on ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      # The tests compare files byte by byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: cargo test --locked --no-default-features
