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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, since a binary needs at least the glibc that it was built on.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      NAME: snapdoku-${{ matrix.target }}
      # So that the Windows binary runs without the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo install --locked --path . --root staged --target ${{ matrix.target }}

      - name: Read the saved cases with the binary that ships
        run: staged/bin/snapdoku regress testdata

      - name: Pack
        run: |
          mkdir -p "$NAME/completions" dist
          cp staged/bin/* README.md LICENSE-* "$NAME"
          # The font's licence must travel with the font, which is inside the binary.
          font=$(cargo metadata --locked --format-version 1 |
            jq -r '.packages[] | select(.name == "ttf-inter") | .manifest_path' | tr -d '\r')
          cp "${font%Cargo.toml}LICENSE.txt" "$NAME/LICENSE-INTER"
          staged/bin/snapdoku man > "$NAME/snapdoku.1"
          for shell in bash zsh fish powershell; do
            staged/bin/snapdoku completions "$shell" > "$NAME/completions/snapdoku.$shell"
          done
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$NAME.zip" "$NAME"
          else
            tar czf "dist/$NAME.tar.gz" "$NAME"
          fi

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum snapdoku-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes snapdoku-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
