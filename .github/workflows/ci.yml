name: CI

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
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Lint and test
        if: runner.os != 'Windows'
        run: ./run lint && ./run test
      - name: Test on Windows
        if: runner.os == 'Windows'
        run: |
          python -m pip install -r packaging/pins-dev.txt -e .
          python -m pytest

      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import cal24_gui; print(cal24_gui.__version__)')"
      # The runner's own Python needs its new glibc. That of conda-forge does not.
      - uses: mamba-org/setup-micromamba@v2
        if: github.ref_type == 'tag' && runner.os == 'Linux'
        with:
          environment-name: build
          create-args: -c conda-forge python=3.11
      - name: Build and self-test on Linux
        if: github.ref_type == 'tag' && runner.os == 'Linux'
        env:
          CAL24_GLIBC: "2.28"
        run: PYTHON="$MAMBA_ROOT_PREFIX/envs/build/bin/python" ./run build
      - name: Build and self-test on macOS
        if: github.ref_type == 'tag' && runner.os == 'macOS'
        run: ./run build
      - name: Build and self-test on Windows
        if: github.ref_type == 'tag' && runner.os == 'Windows'
        run: |
          choco install nsis --no-progress -y
          python -m venv .venv-build
          .venv-build/Scripts/python -m pip install -r packaging/pins-build.txt
          .venv-build/Scripts/python packaging/build.py
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag'
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.tar.gz
            dist/*.deb
            dist/*.dmg
            dist/*-windows-*.exe

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - name: Attach the downloads and their checksums
        working-directory: downloads
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * >../SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --generate-notes ../SHA256SUMS ./*
