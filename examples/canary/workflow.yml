# Asks for the next stage, deploys on `promote`, and restores the last bundle on `rollback`.
# A decision keeps no state, so it is as safe to run this every hour as by hand.
name: Canary

on:
  workflow_dispatch:

permissions: {}

concurrency: canary

env:
  # In a real rollout your deployer knows these.
  PROMPT: 3.1.0
  IN_SERVICE: 3.0.0
  CURRENT_STAGE: limited
  NEXT_STAGE: full
  TRACES: 600

jobs:
  gate:
    runs-on: ubuntu-latest
    permissions:
      actions: read # The release's eval results.
      contents: read
      statuses: write
    outputs:
      decision: ${{ steps.gate.outputs.decision }}
      bundle: ${{ steps.gate.outputs.bundle }}
      rollback-to: ${{ steps.gate.outputs.rollback-to }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Export the traces since the stage began # Here, they are simulated.
        run: |
          node run.mjs --prompt "$PROMPT" --stage "$CURRENT_STAGE" --count "$TRACES" --out traces/canary.jsonl
          node run.mjs --prompt "$IN_SERVICE" --stage full --count 1500 --out traces/control.jsonl
          node drill.mjs "$PROMPT" > traces/drill.jsonl
      - id: gate
        uses: OWNER/trajectory-gate@v0
        with:
          stage: ${{ env.NEXT_STAGE }}
          live-path: traces/canary.jsonl
          control-path: traces/control.jsonl
          drill-path: traces/drill.jsonl

  deploy:
    needs: gate # The gate job fails unless the decision is `promote`.
    runs-on: ubuntu-latest
    environment: production
    steps:
      - run: echo "Granting $NEXT_STAGE to $BUNDLE"
        env:
          BUNDLE: ${{ needs.gate.outputs.bundle }}

  rollback:
    needs: gate
    if: ${{ always() && needs.gate.outputs.decision == 'rollback' }}
    runs-on: ubuntu-latest # No environment: a rollback should not wait for an approval.
    steps:
      - run: echo "Stopping new runs, and restoring $BUNDLE"
        env:
          BUNDLE: ${{ needs.gate.outputs.rollback-to }}
