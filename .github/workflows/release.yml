name: Release

on:
  push:
    tags: ["v*"]
  # A run by hand on a branch makes and tests the files, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  files:
    name: Files for ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    env:
      PYTHON: python
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/release
      - run: scripts/test-release
      - name: Keep one system's sdist
        if: matrix.system != 'ubuntu-24.04'
        run: rm dist/queenside-*[0-9].tar.gz
      - uses: actions/upload-artifact@v7
        with:
          name: files-${{ matrix.system }}
          path: dist
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [test, files]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: files-*
          merge-multiple: true
      - name: Attach the files to the tag
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum queenside-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes queenside-* SHA256SUMS

  playground:
    needs: publish
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add wasm32-unknown-unknown
      - run: scripts/playground build
      - name: Add the licences
        run: |
          cp LICENSE target/playground/LICENSE.txt
          scripts/licences/write target/playground wasm32-unknown-unknown --manifest-path bindings/wasm/Cargo.toml
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/playground
      - id: deploy
        uses: actions/deploy-pages@v5
