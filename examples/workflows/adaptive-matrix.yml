# A matrix shares the first round, which on main is the whole run. One job then runs the later rounds, since each
# depends on the one before. The config has `statistics: { adaptive: true }`.
name: Agent evals

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  first-round:
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: 2
      TRAJECTORY_GATE_PLAN: plan.json
      TRAJECTORY_GATE_OUT: results/round-0001/shard-${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/trajectory-gate/setup@v0
      - run: trajectory-gate fetch --out .baseline
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Take this shard's tasks from the plan
        run: |
          mkdir -p "$TRAJECTORY_GATE_OUT"
          trajectory-gate check results --baseline .baseline --json report.json || test $? -eq 2
          jq --argjson shard "$SHARD" --argjson shards "$SHARDS" \
            '.next | group_by([.suite, .task_id]) | [.[range($shard; length; $shards)][]]' report.json > plan.json
      # If the config gives components `files`, add: trajectory-gate bundle --out results/bundle.json
      - run: node run.mjs --seed "$GITHUB_RUN_NUMBER"
      - uses: actions/upload-artifact@v7
        with:
          name: first-round-${{ matrix.shard }}
          path: results

  later-rounds:
    needs: first-round # If a shard crashes, this is skipped, and the gate finds no results.
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/trajectory-gate/setup@v0
      - run: trajectory-gate fetch --out .baseline
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/download-artifact@v7
        with:
          pattern: first-round-*
          merge-multiple: true
          path: results
      # Exit codes 1 and 2 are verdicts, which are the gate job's to give.
      - run: trajectory-gate run --out results --baseline .baseline -- node run.mjs --seed "$GITHUB_RUN_NUMBER" || test $? -le 2
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: eval-results
          path: results

  gate:
    needs: later-rounds
    if: always()
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
      pull-requests: write
      statuses: write
    steps:
      - uses: OWNER/trajectory-gate@v0
