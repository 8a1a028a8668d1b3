# For a tag such as v0.4.0: makes and tests the packages, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  packages:
    runs-on: ubuntu-latest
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
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # The scripts install zig and the .NET SDK with it, since Debian 12 has neither.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Let git use a checkout that belongs to the runner's user
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Check that the tag is the header's version
        run: grep -F "define VH_VERSION \"${GITHUB_REF_NAME#v}\"" include/voidhelm/base.h
      - run: make dist test-packages test-engines
      - name: Gather the files
        run: |
          mkdir release
          cp build/packages/* build/dist/* release
          cd release
          sha256sum -- * >../SHA256SUMS
          mv ../SHA256SUMS .
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: release
          if-no-files-found: error

  # The macOS files are made on Linux, where nothing can run them.
  macos:
    needs: packages
    runs-on: macos-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - name: Fight a battle, and load the universal library
        run: |
          unzip -q voidhelm-*-macos-arm64.zip -d program
          (cd program/* && bin/voidhelm run scenarios/skirmish.yaml)
          tar -xzf voidhelm-unity-*.tgz
          python3 -c 'import ctypes; ctypes.CDLL("package/Plugins/macos/libvoidhelm.dylib").vh_sim_step'

  draft:
    needs: [packages, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: >
          gh release create "$GITHUB_REF_NAME" release/* --draft --verify-tag
          --title "Voidhelm ${GITHUB_REF_NAME#v}" --notes "See CHANGELOG.md."
