#!/bin/sh
# Installs Pillion for you alone, in ~/.local or the folder given. `pillion uninstall` removes it.
exec "$(dirname "$0")/bin/pillion" install --prefix "${1:-$HOME/.local}"
