name: upload-artifact
description: Stands in for actions/upload-artifact, and hands a folder to the test's fake of GitHub.
inputs:
  name:
    description: The artifact's name.
  path:
    description: A folder, or files one a line.
runs:
  using: node24
  main: main.mjs
