# A tag such as v0.1.0 builds the programs, wheels and extensions, and attaches them to a draft
# release. Nothing goes to a registry.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  versions:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: The crate, the extension and the tag agree
        run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[0].version')
          test "$version" = "$(jq -r .version editors/vscode/package.json)"
          test "$GITHUB_REF_TYPE" != tag || test "$GITHUB_REF_NAME" = "v$version"

  build:
    needs: versions
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, vscode: linux-x64 }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, vscode: linux-arm64 }
          - { os: macos-15-intel, target: x86_64-apple-darwin, vscode: darwin-x64 }
          - { os: macos-latest, target: aarch64-apple-darwin, vscode: darwin-arm64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, vscode: win32-x64, exe: .exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      VSCODE: ${{ matrix.vscode }}
      PROGRAM: target/${{ matrix.target }}/release/movecheck${{ matrix.exe }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24

      # On Linux this builds against an old glibc, so the one program serves all three packages.
      - name: Build the program and its wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2014"
          args: --release --locked --out wheels

      - name: Try the program
        run: '"$PROGRAM" check --strict examples'

      - name: Archive the program
        run: |
          name=movecheck-$TARGET
          mkdir dist "$name"
          cp wheels/*.whl dist
          cp "$PROGRAM" README.md LICENSE-APACHE LICENSE-MIT "$name"
          if [[ $RUNNER_OS == Windows ]]; then 7z a "dist/$name.zip" "$name"; else tar -czf "dist/$name.tar.gz" "$name"; fi

      - name: Package the extension with the program inside
        working-directory: editors/vscode
        run: |
          npm ci --ignore-scripts
          npm run package -- --binary "../../$PROGRAM" --target "$VSCODE" --out "../../dist/movecheck-$VSCODE.vsix"

      - name: Package the extension for every other platform
        if: matrix.vscode == 'linux-x64'
        working-directory: editors/vscode
        run: npm run package -- --out ../../dist/movecheck.vsix

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum movecheck* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes --verify-tag movecheck* SHA256SUMS
