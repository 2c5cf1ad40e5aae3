name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Run every check
        if: runner.os == 'Linux'
        env:
          PRLEARN_CHROMIUM: google-chrome
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap
          # Ubuntu's AppArmor otherwise denies bubblewrap its user namespace.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          .ci/run

      - run: npm install --silent
        if: runner.os != 'Linux'
      - run: python run.py test
        if: runner.os != 'Linux'
