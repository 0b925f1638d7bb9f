name: cache/save
description: Stands in for actions/cache/save, with a cache that is always empty.
runs:
  using: composite
  steps:
    - run: "true"
      shell: bash
