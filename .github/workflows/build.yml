name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:
    inputs:
      deploy:
        description: Deploy the site to the repository's pages
        type: boolean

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
      - run: zip -r ../jiugong-site.zip .
        working-directory: dist/site
      - uses: actions/upload-artifact@v4
        with:
          name: release-page
          path: |
            dist/jiugong.html
            dist/jiugong-site.zip
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  # The long forms of the tests on random puzzles, which .ci/run has no time for.
  bulk:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked -- --ignored in_bulk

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
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          printf '%s\n' 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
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
      - name: Install, start and uninstall on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Jiugong"
          $entry = "$env:APPDATA\Microsoft\Windows\Start Menu\Programs\Jiugong.lnk"
          $game = New-Item -Force "$env:APPDATA\jiugong\games\kept.json"
          Start-Process -Wait (Get-Item dist\*-setup.exe) /S
          Start-Process -Wait "$folder\jiugong.exe" "--screenshot $PWD\target\installed.png"
          Get-Item $entry, target\installed.png
          Start-Process -Wait "$folder\uninstall.exe" /S
          if ((Test-Path $folder) -or (Test-Path $entry)) { throw 'The uninstaller left something' }
          Get-Item $game.FullName
      - name: Unpack and start the macOS bundle
        if: runner.os == 'macOS'
        run: |
          ditto -x -k dist/*.app.zip target/unpacked
          codesign --verify --deep --strict target/unpacked/Jiugong.app
          open -W target/unpacked/Jiugong.app --args --screenshot "$PWD/target/bundled.png"
          test -s target/bundled.png
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [check, bulk, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "$GITHUB_REF_NAME" --notes '' dist/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    if: inputs.deploy
    needs: check
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
