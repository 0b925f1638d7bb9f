# Each shard grades its own trials and uploads only the grades, so raw traces never leave the eval job.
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
  eval:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/trajectory-gate/setup@v0 # The same version as the gate below: grades made by another are refused.
      - run: node run.mjs --shard "$SHARD/3" --seed "$GITHUB_RUN_NUMBER" --out results/trials.jsonl
      - run: trajectory-gate shard results --out "grades/shard-$SHARD.jsonl"
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: eval-${{ matrix.shard }}
          path: grades

  gate:
    needs: eval
    if: always()
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
      pull-requests: write
      statuses: write
    steps:
      - uses: OWNER/trajectory-gate@v0
