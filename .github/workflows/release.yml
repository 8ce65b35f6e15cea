name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Make the zip and its manifest
        # The manifest's address always serves the newest release, and the zip's serves this one.
        run: |
          releases="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases"
          npm run release -- "$releases/latest/download" --zip-url "$releases/download/$GITHUB_REF_NAME" --tag "$GITHUB_REF_NAME"
      - name: Publish them
        run: gh release create "$GITHUB_REF_NAME" dist/jinkei-release/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
