# Pull requests from forks and Dependabot get a read-only token, so their gate job cannot post.
# This workflow judges their artifacts again and posts the comment and the status.
# It has a write token: it must never check out or run the pull request's code.
name: Agent gate for forks

on:
  workflow_run:
    workflows: [Agent evals]
    types: [completed]

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}

jobs:
  report:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      github.event.workflow_run.conclusion != 'cancelled' &&
      (github.event.workflow_run.head_repository.id != github.event.repository.id ||
      github.event.workflow_run.actor.login == 'dependabot[bot]')
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
      pull-requests: write
      statuses: write
    steps:
      - uses: OWNER/trajectory-gate@v0
