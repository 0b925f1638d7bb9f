name: cache/restore
description: Stands in for actions/cache/restore, with a cache that is always empty.
runs:
  using: composite
  steps:
    - run: "true"
      shell: bash
