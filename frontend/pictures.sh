#!/bin/sh
# Makes the pictures in docs/images from the tests' screenshots: light beside dark.
set -eu
cd "$(dirname "$0")/.."
shots=.cache/screenshots

save() {
	name=$1
	shift
	convert -background none -bordercolor '#8a8f9c' "$@" +repage -strip "docs/images/$name.png"
}

for view in setup sessions browsers; do
	save $view $shots/$view-light.png $shots/$view-dark.png -border 1 +smush 24
done
save history $shots/real-task-light.png -border 1
save schedules $shots/real-schedules-light.png -crop 760x480+1+20 +repage -border 1
save rules $shots/rules-light.png $shots/activity-dark.png -border 1 +smush 24
save popup $shots/popup-light.png $shots/popup-hand-over-dark.png $shots/popup-standby-light.png -border 1 +smush 24
cd app/internal/tray/icons
convert -background none ready.png working.png paused.png attention.png offline.png +smush 24 -strip ../../../../docs/images/tray-icons.png
