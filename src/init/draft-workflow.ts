/** A workflow that runs the evals and gates them. Its eval step fails until it is given the project's own command. */
export function draftWorkflow(unknownComponents: readonly string[]): string {
  const versions = unknownComponents.map((name) => ` --set ${name}=<version>`).join("");
  const bundleStep = `
      # To record the versions that the results lack, fill them in and uncomment:
      # - uses: OWNER/trajectory-gate/setup@v0
      # - run: trajectory-gate bundle --out results/bundle.json${versions}`;
  return `# Replace OWNER with the account that hosts trajectory-gate, and fill in the step that runs the evals.
name: Agent evals

on:
  pull_request:
  push:
    branches: [main] # These runs are the baselines.
  workflow_dispatch: # Refreshes a baseline that has expired.

permissions: {}

concurrency:
  # A new push cancels a pull request's older run. Each commit on main keeps its own.
  group: \${{ github.workflow }}-\${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: \${{ github.event_name == 'pull_request' }}

jobs:
  eval:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Run the evals
        run: |
          echo "Replace this step with the command that runs the evals and writes their results into results/."
          exit 1${unknownComponents.length > 0 ? bundleStep : ""}
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() }} # What a crashed run wrote is still evidence.
        with:
          name: eval-results
          path: results

  gate:
    needs: eval
    if: always() # GitHub counts a skipped job as passed.
    runs-on: ubuntu-latest
    permissions:
      actions: read # Artifacts and baseline runs.
      contents: read # The config, and the files of the bundle.
      pull-requests: write # The comment.
      statuses: write # The commit status.
    steps:
      - uses: OWNER/trajectory-gate@v0
`;
}
