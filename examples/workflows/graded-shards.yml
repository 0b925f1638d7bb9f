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
        shard: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: node run.mjs --shard "$SHARD/10" --seed "$GITHUB_RUN_NUMBER" --out results/trials.jsonl
      # The same version as the Action below: grades made by another are refused.
      - run: npx --yes github:OWNER/trajectory-gate#v0 shard results --out "grades/shard-$SHARD.jsonl"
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
