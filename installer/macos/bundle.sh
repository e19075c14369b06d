#!/bin/sh
# Usage: installer/macos/bundle.sh BIN OUT. Assembles OUT/Pillion.app from the three programs in BIN, on any system.
set -eu
bin=$1 app=$2/Pillion.app
version=$(go run ./installer/internal/pack version)

# bundle FOLDER NAME ID PROGRAM MENU-BAR-ONLY
bundle() {
  mkdir -p "$1/Contents/MacOS" "$1/Contents/Resources"
  install -m 755 "$bin/$4" "$1/Contents/MacOS/"
  go run ./installer/internal/pack icns app/icons/pillion.png "$1/Contents/Resources/pillion.icns"
  sed -e "s/@NAME@/$2/; s/@ID@/$3/; s/@PROGRAM@/$4/; s/@VERSION@/$version/; s/<false\/>/<$5\/>/" \
    installer/macos/Info.plist >"$1/Contents/Info.plist"
}

rm -rf "$app"
bundle "$app" Pillion app.pillion.tray pillion-tray true
bundle "$app/Contents/Helpers/Pillion Settings.app" "Pillion Settings" app.pillion.settings pillion-settings false
install -m 755 "$bin/pillion" "$app/Contents/MacOS/"
cp LICENSE "$app/Contents/Resources/"
