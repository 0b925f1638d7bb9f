#!/bin/sh
# Acts on a promotion from any deployer. NEXT is the stage to ask for; `grant` and `restore` are your own commands.
status=0
trajectory-gate promote --stage "$NEXT" --release release.json traces/canary --control traces/control \
  --json decision.json || status=$?
case $status in
  0) grant "$NEXT" ;;
  4) restore "$(jq -c .rollback_to.bundle decision.json)"; jq .unknown_effects decision.json ;;
  2) jq -r .headline decision.json ;; # Ask again later.
  *) exit "$status" ;;                # The gate could not run. Change nothing.
esac
