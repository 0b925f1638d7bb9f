name: CI

on:
  pull_request:
  push:
    branches: [main]
  workflow_call: # A release runs these checks first.

permissions:
  contents: read

concurrency:
  group: ci-${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - name: Let act have a network namespace of its own
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  # These jobs have never been run: the project was developed on Linux. Until they have, they do not hold up a release.
  platforms:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    continue-on-error: true
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: ./setup
      - name: The command, in the runner's default shell
        working-directory: examples/refund-agent
        run: |
          node run.mjs --out results/all.jsonl
          trajectory-gate check results
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - run: npx vitest run tests/action/pull-request tests/action/bundle tests/action/history tests/evidence/paths tests/examples
