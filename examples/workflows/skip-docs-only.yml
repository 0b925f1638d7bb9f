# Skips the evals when a pull request changes only docs. A `paths` filter would leave the required check pending,
# so the gate always runs. It reuses main's results if every component in the config has `files`, and none changed.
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
          fetch-depth: 2
          persist-credentials: false
      - uses: OWNER/trajectory-gate/setup@v0
      - id: changes
        if: github.event_name == 'pull_request'
        run: if git diff --quiet HEAD^ HEAD -- . ':!docs' ':!README.md'; then echo docs-only=true >> "$GITHUB_OUTPUT"; fi
      - if: steps.changes.outputs.docs-only != 'true'
        run: |
          node run.mjs --variant careful --seed "$GITHUB_RUN_NUMBER" --out results/all.jsonl
          trajectory-gate bundle --out results/bundle.json
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.changes.outputs.docs-only != 'true' }}
        with:
          name: eval-all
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
      - uses: OWNER/trajectory-gate@v0
