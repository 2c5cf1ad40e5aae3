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
      - run: npm install --silent

      # .ci/run is for root on Debian, so its steps are repeated here for Ubuntu's runner.
      - name: Require the browser and the sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap
          # Ubuntu's AppArmor otherwise denies bubblewrap its user namespace.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          {
            echo PRLEARN_CHROMIUM=google-chrome
            echo PRLEARN_REQUIRE_BROWSER=1
            echo PRLEARN_REQUIRE_SANDBOX=1
          } >> "$GITHUB_ENV"

      - run: python run.py test

      - name: Lint
        if: ${{ !cancelled() && runner.os == 'Linux' }}
        run: |
          .venv/bin/python -m pip install --quiet -e ".[lint]"
          .venv/bin/ruff check .
          .venv/bin/ruff format --check .
          .venv/bin/mypy
          .venv/bin/lint-imports
          npx biome ci --error-on-warnings
