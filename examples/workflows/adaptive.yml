# One eval job that runs only the trials that the verdict needs. The config has `statistics: { adaptive: true }`.
# On main, the same steps make a full run, which becomes part of the history.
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
      actions: read # The baseline and the history.
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/trajectory-gate/setup@v0
      - run: trajectory-gate fetch --out .baseline
        env:
          GH_TOKEN: ${{ github.token }} # Only this step has it, so the agent does not.
      # Exit codes 1 and 2 are verdicts, which are the gate job's to give.
      - run: trajectory-gate run --out results --baseline .baseline -- node run.mjs --seed "$GITHUB_RUN_NUMBER" || test $? -le 2
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: eval-results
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
    steps:
      - uses: OWNER/trajectory-gate@v0 # It replays the plan, so a run that stopped early does not pass.
