# Runs `cargo test` on Linux, Windows and macOS. The Pages and Release workflows call this one and wait
# for it, which covers pushes to main and tags.
name: Test

on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - name: Install the programs that the X11 tests need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
            xvfb xdotool xclip x11-xkb-utils libxcursor1 openbox fontconfig fonts-vlgothic
      - run: cargo test --locked --no-fail-fast
