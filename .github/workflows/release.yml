# Run this by hand on the default branch. It tags the commit with the version in package.json, moves the major tag
# that workflows use (v0) to it, and publishes the package as the release's tarball. A new copy of this repository
# has no tags until it has run once.
name: Release

on: workflow_dispatch

permissions: {}

concurrency: release

jobs:
  checks:
    if: github.ref_name == github.event.repository.default_branch
    permissions:
      contents: read
    uses: ./.github/workflows/ci.yml

  release:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - name: Tag and publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tag="v$(node --print 'require("./package.json").version')"
          git rev-parse --quiet --verify "refs/tags/$tag" || git tag "$tag"
          if [ "$(git rev-parse "$tag^{commit}")" != "$(git rev-parse HEAD)" ]; then
            echo "::error::$tag is another commit's. Raise the version in package.json."
            exit 1
          fi
          git tag --force "${tag%%.*}"
          git push --atomic origin "refs/tags/$tag" "+refs/tags/${tag%%.*}"
          gh release create "$tag" "$(npm pack --silent)" --verify-tag --notes "See CHANGELOG.md."
