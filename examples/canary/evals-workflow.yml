# Copy this folder's content to a repository's root, and both workflows to .github/workflows/.
# This one's results on main are the release that workflow.yml promotes.
name: Agent evals

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

env:
  PROMPT: 3.1.0

jobs:
  eval:
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
      pull-requests: write
      statuses: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: node run.mjs --prompt "$PROMPT" --out results/results.jsonl
      - uses: actions/upload-artifact@v7
        with:
          name: eval-results
          path: results
      - uses: OWNER/trajectory-gate@v0
