#!/bin/sh
# Draws Pillion's helmet in every state and format. Needs rsvg-convert and ImageMagick.
set -eu
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

helmet='M6 35C6 19 17.5 8 32.5 8c11 0 19.5 6 23.3 15.2.5 1.2-.3 2.3-1.5 2.3H36.5c-7.5 0-8.3 10.2-1.2 12.2l21.2 5.5c1.3.4 1.9 1.3 1.6 2.6l-1.5 6c-.8 3.2-3.4 4.7-6.6 4.1L16 50C10 48.9 6 43 6 35Z'
visor='M38 29.5h17.6c1 0 1.7.6 1.9 1.6.4 2 .7 4.2.8 6.4 0 1.2-.8 1.8-2 1.5L37.5 34.1c-2.7-.8-2.3-4.6.5-4.6Z'
shape="<path d='$helmet'/><path d='$visor' opacity='.55'/>"

# A state that matters differs in shape as well as in colour.
sign() {
	case $1 in
	working) echo "<path d='M44.5 41.5v15l12.5-7.5Z' fill='$2'/>" ;;
	paused) echo "<path d='M42 42h5v14h-5zM51 42h5v14h-5z' fill='$2'/>" ;;
	attention) echo "<path d='M46.5 39h5v12h-5zM46.5 54h5v5h-5z' fill='$2'/>" ;;
	esac
}

svg() { echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64'><title>Pillion</title>$1</svg>"; }

# A tile carries its own contrast, so it reads on light and dark bars alike.
tile() {
	ground='#3f57e0' badge=''
	case $1 in
	working) badge="<circle cx='49' cy='49' r='15' fill='#4ade80'/>" ;;
	paused) badge="<circle cx='49' cy='49' r='15' fill='#23262f'/>" ground='#7b8190' ;;
	attention) badge="<circle cx='49' cy='49' r='15' fill='#fbbf24'/>" ;;
	offline) ground='#7b8190' ;;
	esac
	[ "$1" = paused ] && ink='#fff' || ink='#14161c'
	svg "<rect x='2' y='2' width='60' height='60' rx='14' fill='$ground'/><g fill='#fff' transform='translate(7 6.5) scale(.78)'>$shape</g>$badge$(sign "$1" $ink)"
}

# macOS tints a template image itself, and reads only its alpha.
template() {
	case $1 in
	ready) badge='' ;;
	offline) badge="<rect width='64' height='64' opacity='.55'/>" ;;
	*) badge="<circle cx='49' cy='49' r='18'/><circle cx='49' cy='49' r='14.5' fill='#fff'/>" ;;
	esac
	svg "<mask id='m'><g fill='#fff'>$shape</g>$badge$(sign "$1" '#000')</mask><rect width='64' height='64' mask='url(#m)'/>"
}

png() { rsvg-convert -w "$1" -h "$1" -o "$2"; }

ico() {
	state=$1 out=$2
	shift 2
	for size; do tile "$state" | png "$size" "$work/$(printf %03d "$size").png"; done
	convert "$work"/*.png "$out"
	rm "$work"/*.png
}

for state in ready working paused attention offline; do
	tile $state | png 64 app/internal/tray/icons/$state.png
	template $state | png 44 app/internal/tray/icons/$state-template.png
	ico $state app/internal/tray/icons/$state.ico 16 24 32
	tile $state | png 32 extension/static/icons/$state.png
done
tile ready >extension/static/icons/pillion.svg
tile ready | png 128 extension/static/icons/128.png
tile ready | png 512 app/icons/pillion.png
ico ready app/icons/pillion.ico 16 32 48 256
cp app/icons/pillion.png build/appicon.png # Where `wails build` looks.
