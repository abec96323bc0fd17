name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # Linters, every test, the real window and the page.
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run
        env:
          # Ubuntu's own chromium is a snap.
          CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: dist/jiugong.html
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            # An older system inside, so that the programs need no C library newer than glibc 2.35.
            container: ubuntu:22.04
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - name: Furnish the container
        if: matrix.container
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
            build-essential ca-certificates curl git zstd help2man xvfb xauth xdotool xclip x11-xserver-utils
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked
      - run: scripts/build-archive
      - name: Take a screenshot with the release program
        run: |
          target/release/jiugong --screenshot target/hint.png --scenario hint
          test -s target/hint.png
      - name: Build, install and start the Debian package
        if: runner.os == 'Linux'
        run: |
          scripts/build-deb
          DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ./dist/jiugong_*.deb
          xvfb-run --auto-servernum --server-args='-screen 0 1280x800x24 -noreset' .ci/smoke /usr/bin
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [check, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "$GITHUB_REF_NAME" --notes '' dist/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
