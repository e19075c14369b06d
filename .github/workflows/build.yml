name: Build
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read
env:
  PILLION_URL: ${{ github.server_url }}/${{ github.repository }}
defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x
          check-latest: true
      - uses: actions/setup-node@v6
        with:
          node-version: 24

      - name: Test everything
        if: runner.os == 'Linux'
        run: .ci/run && make test-deb
      - name: Test what needs no X server
        if: runner.os != 'Linux'
        run: go list ./... | grep -v '^pillion/eval' | xargs go test
      - name: Get Chrome for Testing
        id: chrome
        if: runner.os != 'Linux'
        uses: browser-actions/setup-chrome@v2
        with:
          chrome-version: stable
      - name: Try the promises in it
        if: runner.os != 'Linux'
        env:
          BROWSER_PATH: ${{ steps.chrome.outputs.chrome-path }}
        run: scripts/selftest "$BROWSER_PATH"

      - name: Install NSIS and make
        if: runner.os == 'Windows'
        run: |
          choco install --no-progress nsis make
          printf '%s\n' 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"

      - name: Import the signing certificate
        if: runner.os == 'macOS' && github.ref_type == 'tag'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain=$RUNNER_TEMP/signing.keychain-db
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings -lut 3600 "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -P "$PASSWORD" -k "$keychain" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain"
          security list-keychains -d user -s "$keychain"
          echo 'MACOS_IDENTITY=Developer ID Application' >>"$GITHUB_ENV"

      - name: Package
        env:
          APPLE_ID: ${{ env.MACOS_IDENTITY && secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ env.MACOS_IDENTITY && secrets.APPLE_TEAM_ID }}
          APPLE_PASSWORD: ${{ env.MACOS_IDENTITY && secrets.APPLE_PASSWORD }}
        run: make dist
      - uses: actions/upload-artifact@v6
        with:
          name: pillion-${{ runner.os }}
          path: dist/

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x
          check-latest: true
      # Linux builds every package but the Mac's.
      - uses: actions/download-artifact@v7
        with:
          name: pillion-macOS
          path: dist
      - uses: actions/download-artifact@v7
        with:
          name: pillion-Linux
          path: dist
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          go run ./installer/internal/pack notes "$GITHUB_REF_NAME" >"$RUNNER_TEMP/notes.md"
          go run ./installer/internal/pack sums dist
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --title "Pillion ${GITHUB_REF_NAME#v}" --notes-file "$RUNNER_TEMP/notes.md"
