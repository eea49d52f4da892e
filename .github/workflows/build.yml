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
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          components: clippy, rustfmt
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        name: Test, with the tests that need Python, GCC, Java or Node
        run: cargo test --locked -- --include-ignored
      - if: runner.os == 'Windows'
        name: Check programs in four languages, from a folder with Hangul in its name
        run: bash tests/windows.sh target/debug/dicewalk.exe

  package:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - name: linux-x86_64
            os: ubuntu-24.04
            # Ubuntu 22.04, because a binary needs the glibc that it was built against, or a newer one.
            container: buildpack-deps:jammy
            target: x86_64-unknown-linux-gnu
            binary: dicewalk
          - name: macos-arm64
            os: macos-15
            target: aarch64-apple-darwin
            binary: dicewalk
          - name: windows-x86_64
            os: windows-2025
            target: x86_64-pc-windows-msvc
            binary: dicewalk.exe
            # So that it runs without Visual C++'s redistributable.
            flags: -C target-feature=+crt-static
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@1.95.0
      - uses: taiki-e/install-action@v2
        with:
          tool: cargo-about
      - run: cargo build --locked --release
      - run: bash scripts/pack.sh target/release/${{ matrix.binary }} ${{ matrix.target }} "dicewalk-$GITHUB_REF_NAME-${{ matrix.name }}"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: dist

  release:
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
