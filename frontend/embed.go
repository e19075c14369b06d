// Package frontend embeds the settings window's pages, which `make settings` builds.
package frontend

import "embed"

// Assets holds dist/. Until the first build that has only a placeholder, which lets the package compile.
//
//go:embed all:dist
var Assets embed.FS
