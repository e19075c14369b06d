#!/bin/sh
# Usage: installer/macos/package.sh OUT. Builds a universal Pillion.app in a .dmg. It needs a Mac, and the built frontend.
#   MACOS_IDENTITY                            a Developer ID Application identity, to sign with
#   APPLE_ID, APPLE_TEAM_ID, APPLE_PASSWORD   an account and its app-specific password, to notarize with
set -eu
out=$1 work=.cache/macos
identity=${MACOS_IDENTITY:--}
dmg=$out/pillion-$(go run ./installer/internal/pack version)-macos.dmg
app=$work/image/Pillion.app

# universal NAME PACKAGE CGO
universal() {
  for arch in amd64 arm64; do
    GOARCH=$arch CGO_ENABLED=$3 CGO_CFLAGS="-O2 -mmacosx-version-min=12.0" \
      CGO_LDFLAGS="-framework UniformTypeIdentifiers -mmacosx-version-min=12.0" \
      go build -trimpath -tags desktop,production -ldflags "-s -w" -o "$work/$1-$arch" "$2"
  done
  lipo -create -output "$work/$1" "$work/$1-amd64" "$work/$1-arm64"
}

# Apple silicon runs nothing that lacks a signature, so with no identity the signature is ad hoc.
sign() {
  if [ "$identity" = - ]; then
    codesign --force --sign - "$1"
  else
    codesign --force --sign "$identity" --options runtime --timestamp "$1"
  fi
}

rm -rf "$work"
mkdir -p "$work/image" "$out"
universal pillion ./app/cmd/pillion 0
universal pillion-tray ./app/cmd/pillion-tray 1
universal pillion-settings . 1
installer/macos/bundle.sh "$work" "$work/image"

sign "$app/Contents/Helpers/Pillion Settings.app"
sign "$app/Contents/MacOS/pillion"
sign "$app"
codesign --verify --deep --strict "$app"

ln -s /Applications "$work/image/Applications"
# A system service may hold the new volume for a moment, and hdiutil then fails with "Resource busy".
tries=1
until hdiutil create -volname Pillion -srcfolder "$work/image" -fs HFS+ -format UDZO -ov "$dmg"; do
  [ $((tries += 1)) -le 5 ] || exit 1
  sleep 10
done
if [ "$identity" != - ]; then
  sign "$dmg"
  if [ -n "${APPLE_ID:-}" ]; then
    xcrun notarytool submit "$dmg" --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_PASSWORD" --wait
    xcrun stapler staple "$dmg"
  fi
fi
