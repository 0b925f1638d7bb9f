# A promotion as an analysis of Argo Rollouts. It has not been run against a cluster.
# Put it as an `analysis` step before the step that widens the agent's authority: exit 0 lets the rollout go on, and a
# failure aborts it. A job metric knows only success and failure, so the job itself waits out a hold.
apiVersion: argoproj.io/v1alpha1
kind: AnalysisTemplate
metadata: { name: trajectory-gate }
spec:
  args: [{ name: stage }]
  metrics:
    - name: promote
      provider:
        job:
          spec:
            backoffLimit: 0
            template:
              spec:
                restartPolicy: Never
                containers:
                  - name: gate
                    image: your-image # With the gate, the config, release.json and your export-traces.
                    command: [sh, -c]
                    args:
                      - |
                        while :; do
                          export-traces traces
                          trajectory-gate promote --stage "{{args.stage}}" --release release.json \
                            traces/canary --control traces/control
                          status=$?
                          [ "$status" = 2 ] || exit "$status"
                          sleep 600
                        done
