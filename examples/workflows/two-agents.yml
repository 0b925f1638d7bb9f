# Two agents in one repository, each with its own config, comment and status. It also runs in a merge queue,
# and nightly, which keeps the baseline fresh and shows a model that drifts.
name: Agent evals

on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  schedule:
    - cron: "17 3 * * *"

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
        agent: [support, sales]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: node "agents/$AGENT/run.mjs" --out results/all.jsonl
        env:
          AGENT: ${{ matrix.agent }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: eval-${{ matrix.agent }}
          path: results

  gate:
    needs: eval
    if: always()
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
      pull-requests: write
      statuses: write
    strategy:
      fail-fast: false
      matrix:
        agent: [support, sales]
    steps:
      - uses: OWNER/trajectory-gate@v0
        with:
          name: trajectory-gate/${{ matrix.agent }}
          config: agents/${{ matrix.agent }}/trajectory-gate.yml
          artifacts: eval-${{ matrix.agent }}
