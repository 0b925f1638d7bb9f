name: download-artifact
description: Stands in for actions/download-artifact, and unpacks what its twin uploaded into the workspace.
inputs:
  name:
    description: The artifact's name.
runs:
  using: node24
  main: main.mjs
