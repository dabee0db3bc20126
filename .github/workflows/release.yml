# While changesets are waiting, this keeps a version pull request open. Merging that publishes the packages.
name: Release
on:
  push:
    branches: [main]
concurrency: release
permissions: {}
jobs:
  release:
    # Set this repository variable, and the NPM_TOKEN secret, once the @pullscope scope is yours.
    if: vars.RELEASE_TO_NPM == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      # Changesets calls pnpm by name.
      - uses: pnpm/action-setup@v4
      - run: bash .ci/run
      - name: Let pnpm sign in to the registry
        run: |
          registry=$(npm config get registry)
          echo "${registry#https:}:_authToken=\${NPM_TOKEN}" >> ~/.npmrc
      - uses: changesets/action@v2
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          version-script: pnpm run release:version
          publish-script: pnpm run release:publish
          commit-message: Version the packages
          pr-title: Version the packages
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
