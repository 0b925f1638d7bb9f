# Generated from src/action/inputs.ts by `npx vitest run -u`.
name: trajectory-gate
description: Decides whether an AI agent may ship, from the trajectories in its eval artifacts.
branding:
  icon: shield
  color: blue
inputs:
  artifacts:
    description: Name patterns of the artifacts that hold the results, one a line.
    default: eval-*
  path:
    description: Local files, folders, globs or zips to read instead of artifacts, one a line.
  run-id:
    description: The run whose artifacts to read. By default this run, or under `workflow_run` the one that ended.
  rerun-artifacts:
    description: Name patterns of the confirming rerun's artifacts, one a line. They are left out of `artifacts`.
  baseline:
    description: "`auto` takes recent runs of the base branch, and keeps a history of them. Otherwise `none`, or a run's id."
    default: auto
  baseline-path:
    description: Local paths of one baseline run to use instead, one a line.
  config:
    description: The config's path in the repository. Without a checkout it is read through the API.
    default: trajectory-gate.yml
  config-from:
    description: With `base`, a pull request must pass under its base's config and under its own. With `head`, its own decides.
    default: base
  accept-label:
    description: Applied after the last push, this label lets the pull request's own config decide, and turns removed tasks
      and a changed grader or environment into warnings.
    default: gate-change-accepted
  stage:
    description: Decide a promotion to this stage. `artifacts`, `path` and `run-id` then name the release's eval results,
      and the step fails unless the decision is `promote`.
  watch:
    description: "With `stage`: the traffic ran in that stage itself, and `promote` means that it may stay there."
    default: "false"
  release-commit:
    description: "With `stage`: the full SHA of the commit whose evals are the release. By default the workflow's own."
  live-path:
    description: "With `stage`: local paths of all the canary's traces since the stage before began, one a line."
  control-path:
    description: "With `stage`: local paths of the control's traces over the same time, one a line."
  drill-path:
    description: "With `stage`: local paths of the records of rollback drills, one a line."
  name:
    description: Names the commit status, the check run and the comment, so that one repository can gate several agents.
    default: trajectory-gate
  comment:
    description: "When to comment on the pull request: `always`, `on-problem` or `never`."
    default: always
  status:
    description: Whether to set a commit status.
    default: "true"
  check-run:
    description: Whether to create a check run, with annotations on the config.
    default: "false"
  upload-report:
    description: Whether to upload the HTML report as an artifact, and link it from the comment and the summary.
    default: "true"
  advisory:
    description: Report the true verdict, but let the step and the status succeed. It has no effect with `stage`.
    default: "false"
  token:
    description: The token for GitHub's API.
    default: ${{ github.token }}
outputs:
  verdict:
    description: "`pass`, `fail` or `inconclusive`; `error` when the gate could not run."
  decision:
    description: "With `stage`: `promote`, `hold` or `rollback`. It is `hold` when the gate could not run."
  bundle:
    description: The digest of the bundle that was gated; empty when none is known.
  rollback-to:
    description: On `rollback`, the whole bundle to restore, as JSON; empty when the evidence names none.
  regression-cases:
    description: "With `stage`: the path of the live trials that broke a rule, redacted; empty when none did."
  rerun:
    description: "`true` when `statistics.confirm` asks for one more run of the whole suite."
  next:
    description: Under `statistics.adaptive`, how many more trials the gate asks for. The JSON report lists them.
  report-json:
    description: The path of the report as JSON; empty when the gate could not run.
  report-markdown:
    description: The path of the whole report as Markdown.
  report-html:
    description: The path of the HTML report, with plots and trajectories; empty when the gate could not run.
  report-url:
    description: The address of the uploaded HTML report; empty when it was not uploaded.
runs:
  using: node24
  main: dist/index.js
