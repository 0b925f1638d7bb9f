# With `statistics: { confirm: true }` in the config, a doubtful result asks for one more run of the whole suite.
# The gate then judges both runs together.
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
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: node run.mjs --variant careful --seed "${GITHUB_RUN_NUMBER}1" --out results/all.jsonl
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: eval-all
          path: results

  first-look:
    needs: eval
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
      pull-requests: read
    outputs:
      rerun: ${{ steps.gate.outputs.rerun }}
    steps:
      - id: gate
        uses: OWNER/trajectory-gate@v0
        with:
          advisory: true
          comment: never
          status: false

  rerun:
    needs: first-look
    if: needs.first-look.outputs.rerun == 'true'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: node run.mjs --variant careful --seed "${GITHUB_RUN_NUMBER}2" --out results/all.jsonl
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: rerun-all
          path: results

  gate:
    needs: [eval, rerun]
    if: always()
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
      pull-requests: write
      statuses: write
    steps:
      - uses: OWNER/trajectory-gate@v0
        with:
          rerun-artifacts: rerun-*
