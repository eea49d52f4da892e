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

env:
  CARGO_TARGET_DIR: target

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          components: clippy, rustfmt
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        run: cargo test --locked

  package:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # The oldest Ubuntu on offer, so that the binary runs with an older C library.
          - { os: ubuntu-22.04, name: linux-x86_64, binary: dicewalk }
          - { os: macos-latest, name: macos-arm64, binary: dicewalk }
          - { os: windows-latest, name: windows-x86_64, binary: dicewalk.exe, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      FOLDER: dicewalk-${{ github.ref_name }}-${{ matrix.name }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@1.95.0
      - run: cargo build --locked --release
      - name: Pack the binary with its licences
        run: |
          mkdir "$FOLDER" dist
          cp "target/release/${{ matrix.binary }}" README.md README.ko.md LICENSE assets/fonts/OFL.txt "$FOLDER"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$FOLDER.zip" "$FOLDER"; else tar czf "dist/$FOLDER.tar.gz" "$FOLDER"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  release:
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
