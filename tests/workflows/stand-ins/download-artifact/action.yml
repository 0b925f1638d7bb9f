name: download-artifact
description: Stands in for actions/download-artifact, and unpacks what its twin uploaded into the workspace.
inputs:
  name:
    description: The artifact's name.
  pattern:
    description: The start of several artifacts' names, and a star.
  merge-multiple:
    description: Taken to be true.
  path:
    description: The folder to unpack into.
runs:
  using: node24
  main: main.mjs
