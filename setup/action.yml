name: Set up trajectory-gate
description: Puts the trajectory-gate command on PATH, at this action's own version. It needs neither npm nor Node.
runs:
  using: node24
  main: main.mjs
