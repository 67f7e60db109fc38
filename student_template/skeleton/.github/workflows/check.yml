# Runs the public cases on every push. The score is feedback, not a grade.
name: Check

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    env:
      CMAKE_CXX_COMPILER_LAUNCHER: ccache
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/cache/restore@v5
        id: cache
        with:
          path: ~/.cache/ccache
          key: ccache-${{ hashFiles('.ridgeline/written.txt') }}

      - name: Install the libraries
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends ccache libeigen3-dev libgtest-dev

      - name: Build and check
        id: check
        run: |
          # Until the token is printed again, nothing that the code or the compiler prints is a workflow command.
          token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
          echo "::stop-commands::$token"
          status=0
          env -u GITHUB_ENV -u GITHUB_OUTPUT -u GITHUB_PATH -u GITHUB_STATE -u GITHUB_STEP_SUMMARY \
            cmake -P check.cmake 2>&1 || status=$?
          printf '\n::%s::\n' "$token"
          if [ -f build/reports/summary.md ]; then
            cat build/reports/annotations.txt
            cat build/reports/summary.md >> "$GITHUB_STEP_SUMMARY"
          else
            echo "No check could be run. The log of 'Build and check' says why." >> "$GITHUB_STEP_SUMMARY"
          fi
          exit "$status"

      # A step of its own, because the plain cache action saves nothing while any check fails.
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() && steps.check.outcome != 'skipped' && steps.cache.outputs.cache-hit != 'true' }}
        with:
          path: ~/.cache/ccache
          key: ${{ steps.cache.outputs.cache-primary-key }}
