#!/bin/sh
# Usage: installer/windows/package.sh OUT. Builds the Windows installer on any system with Go and NSIS.
# The settings window's frontend must have been built.
set -eu
out=$1 work=.cache/windows
pack() { go run ./installer/internal/pack "$@"; }
version=$(pack version)

# build NAME PACKAGE DESCRIPTION LINKER-FLAGS
build() {
  GOOS=windows GOARCH=amd64 CGO_ENABLED=0 go build -trimpath -tags desktop,production -ldflags "-s -w $4" -o "$work/$1.exe" "$2"
  pack resources app/icons/pillion.ico "$work/$1.exe" "$3"
}

rm -rf "$work"
mkdir -p "$work" "$out"
build pillion ./app/cmd/pillion "Pillion command line" ""
build pillion-tray ./app/cmd/pillion-tray "Pillion" -H=windowsgui
build pillion-settings . "Pillion Settings" -H=windowsgui
cp app/icons/pillion.ico installer/windows/pillion.nsi "$work/"
cp LICENSE "$work/LICENSE.txt"
makensis -V2 -WX "-DVERSION=$version" "$work/pillion.nsi"
mv "$work/pillion-setup.exe" "$out/pillion-$version-windows-setup.exe"
