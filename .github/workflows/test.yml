# Runs the README's tests, and builds and tries both packages, on the three systems. A tag also builds what users download.
name: test

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: cargo test --locked
      - name: The Python package
        run: |
          pip install ./bindings/python
          python -c 'import chess_arbiter; assert chess_arbiter.Game().play("e4")'
      - name: The JavaScript package
        working-directory: bindings/js
        run: |
          npm pack
          node --eval 'require("assert")(new (require("chess-arbiter").Game)().play("e4").legal)'
      # It is WebAssembly, so one tarball serves every system.
      - if: github.ref_type == 'tag' && runner.os == 'Linux'
        uses: actions/upload-artifact@v4
        with:
          name: npm
          path: bindings/js/*.tgz
          if-no-files-found: error

  build:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          # An older Linux, so that the binary needs no recent C library.
          - { os: ubuntu-22.04, program: arbiter }
          - { os: macos-latest, program: arbiter }
          - { os: windows-latest, program: arbiter.exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo build --release --locked
      # An archive keeps the right to execute, which an artifact does not.
      - run: tar -czf "arbiter-$RUNNER_OS-$RUNNER_ARCH.tar.gz" LICENSE-* README.md -C target/release ${{ matrix.program }}
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
          manylinux: auto
          args: --release --locked --manifest-path bindings/python/Cargo.toml --out wheels
      - uses: actions/upload-artifact@v4
        with:
          name: arbiter-${{ runner.os }}-${{ runner.arch }}
          path: |
            arbiter-*.tar.gz
            wheels/*.whl
          if-no-files-found: error
