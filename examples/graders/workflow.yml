# Copy examples/refund-agent to a repository's root, this folder over it, and this file to .github/workflows/.
# Name a model in trajectory-gate.yml, and add the secret OPENAI_API_KEY.
name: Agent evals with model graders

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

jobs:
  eval:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/trajectory-gate/setup@v0
      - run: node run.mjs --trials 2 --seed "$GITHUB_RUN_NUMBER" --out results/results.jsonl

      # Restored and saved apart, so that what a failed run paid for is kept too.
      - uses: actions/cache/restore@v5
        with:
          path: .trajectory-gate-cache
          key: graders-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: graders-
      - name: Judge the results, and the labelled cases
        run: |
          trajectory-gate judge results --out results/scores.jsonl --probe 10 --review review.csv
          trajectory-gate judge calibration/cases.jsonl --out calibration/scores.jsonl
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          OPENAI_BASE_URL: ${{ vars.OPENAI_BASE_URL }} # Leave it unset for OpenAI.
      - uses: actions/cache/save@v5
        if: always()
        with:
          path: .trajectory-gate-cache
          key: graders-${{ github.run_id }}-${{ github.run_attempt }}

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: eval-results
          path: results
      - uses: actions/upload-artifact@v7
        with:
          name: grading # Not eval-*: the labelled cases are no trials of this run.
          path: |
            calibration/scores.jsonl
            review.csv

  # This job has no model key.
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
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        continue-on-error: true # Without it the grader is not calibrated, and the gate says so.
        with:
          name: grading
      - uses: OWNER/trajectory-gate@v0
