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
        include:
          # The download bundles some of its system's libraries, and with them their need for glibc.
          # Those of Debian 12 need less than 2.28, whatever the runner has.
          - {os: ubuntu-latest, container: "debian:12"}
          - {os: windows-latest}
          - {os: macos-latest}
          - {os: macos-15-intel}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - name: Prepare the container
        if: runner.os == 'Linux'
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      # Debian's own Python needs its glibc. That of conda-forge does not.
      - uses: mamba-org/setup-micromamba@v2
        if: runner.os == 'Linux'
        with:
          micromamba-root-path: /opt/mamba
          environment-name: python
          create-args: -c conda-forge python=3.11
      - name: Use that Python
        if: runner.os == 'Linux'
        run: echo /opt/mamba/envs/python/bin >>"$GITHUB_PATH"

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
      - name: Build and self-test on Linux
        if: github.ref_type == 'tag' && runner.os == 'Linux'
        env:
          CAL24_GLIBC: "2.28"
        run: ./run build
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
    # A system whose tests or build failed has no download, and the others go out without it.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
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
          gh release create "$GITHUB_REF_NAME" --notes-file ../packaging/release-notes.md \
            ../SHA256SUMS ./*
