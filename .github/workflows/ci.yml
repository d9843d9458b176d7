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
          - os: ubuntu-latest
            container: ubuntu:22.04 # a build runs only on its own glibc, 2.35, or a newer one
          - os: windows-latest
          - os: macos-latest
          - os: macos-15-intel
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - name: Prepare the container
        if: matrix.container
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates git libexpat1 libsqlite3-0
          # The runner's own Pythons need its newer glibc, so they must not be found.
          echo AGENT_TOOLSDIRECTORY=/opt/tools >>"$GITHUB_ENV"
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
      - name: Build and self-test
        if: github.ref_type == 'tag' && runner.os != 'Windows'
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
