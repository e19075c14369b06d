#!/bin/sh
# Usage: installer/linux/stage.sh BIN TREE. Lays the programs in BIN out as the tarball has them.
set -eu
bin=$1 tree=$2
umask 022
mkdir -p "$tree/bin" "$tree/share/icons/hicolor/512x512/apps" "$tree/share/completions"
cp "$bin"/pillion* "$tree/bin/"
cp app/icons/pillion.png "$tree/share/icons/hicolor/512x512/apps/"
cp LICENSE installer/linux/install.sh "$tree/"
for shell in bash zsh fish; do
  "$bin/pillion" completion $shell >"$tree/share/completions/pillion.$shell"
done
