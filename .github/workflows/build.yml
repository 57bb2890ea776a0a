name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs on systems no older than the one that built it.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "11" # the oldest that marking takes
      - run: sudo apt-get update -q && sudo apt-get install -q -y bubblewrap
        if: runner.os == 'Linux'
      - run: python start.py test
        env:
          WHOSETURN_NEEDS_JDK: "1"
      - run: python start.py lint
        if: runner.os == 'Linux'
      - run: python start.py bundle
      - name: Play a tournament with the bundle
        run: |
          cli=$(find dist/whoseturn -type f \( -name whoseturn-cli -o -name whoseturn-cli.exe \) | head -n 1)
          "$cli" new-bot build/my_bot.py
          "$cli" tournament battleships build/my_bot.py expert beginner
      # An artifact loses permissions and links, so the bundle travels in an archive.
      - run: tar -czf "whoseturn-$RUNNER_OS.tar.gz" -C dist whoseturn
      - uses: actions/upload-artifact@v7
        with:
          name: whoseturn-${{ runner.os }}
          path: whoseturn-*.tar.gz
