# Pushing a tag such as v0.1.0 builds the binaries and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v[0-9]+.*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add wasm32-unknown-unknown && tools/web/build
      - uses: actions/upload-artifact@v6
        with:
          name: page
          path: target/web/snapdoku.html

  build:
    needs: page
    strategy:
      fail-fast: false
      matrix:
        include:
          # Use the oldest Ubuntu available: a binary needs at least the glibc that it was built with.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      # Link statically, so that the Windows binary does not need the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo install --locked --profile dist --path . --root staged --target ${{ matrix.target }}

      - name: Check the release binary against the saved cases
        run: staged/bin/snapdoku regress testdata

      - uses: actions/download-artifact@v7
        with:
          name: page
          path: target/web
      - run: python3 tools/release/pack.py staged/bin/snapdoku* --target ${{ matrix.target }}

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: target/dist/*

  publish:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum snapdoku* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes snapdoku* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
