# Runs .ci/run, the same check that a contributor runs. That script installs what else it needs.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    # The scripts ask for packages by their Debian names, and clang-format differs between releases.
    container:
      image: debian:12
      options: --init --shm-size=1g
    timeout-minutes: 90
    steps:
      - name: Install git and make
        run: >
          apt-get update &&
          apt-get install -y --no-install-recommends bzip2 ca-certificates git make
      - uses: actions/checkout@v4
      # Debian 12's own Node.js is too old for the browser tests, which would be skipped.
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # The scripts install zig and the .NET SDK with it, since Debian 12 has neither.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Let git use a checkout that belongs to the runner's user
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
