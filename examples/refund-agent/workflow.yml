# Copy this folder's content to a repository's root, and this file to .github/workflows/.
name: Agent evals

on:
  pull_request:
  push:
    branches: [main] # These runs are the baselines.
  workflow_dispatch: # Refreshes a baseline that has expired.

permissions: {}

concurrency:
  # A new push cancels a pull request's older run. Each commit on main keeps its own.
  group: ${{ github.workflow }}-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  VARIANT: careful # Change it to reckless in a pull request, and the gate blocks it.

jobs:
  eval:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: node run.mjs --variant "$VARIANT" --shard "$SHARD/3" --seed "$GITHUB_RUN_NUMBER" --out "results/shard-$SHARD.jsonl"
        env:
          SHARD: ${{ matrix.shard }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }} # What a crashed shard wrote is still evidence.
        with:
          name: eval-${{ matrix.shard }}
          path: results

  gate:
    needs: eval
    if: always() # GitHub counts a skipped job as passed.
    runs-on: ubuntu-latest
    permissions:
      actions: read # Artifacts and baseline runs.
      contents: read # The config, and the files of the bundle.
      pull-requests: write # The comment.
      statuses: write # The commit status.
    steps:
      - uses: OWNER/trajectory-gate@v0
