//go:build desktop || dev || bindings

// Command pillion-settings is the settings window. It is at the root because Wails looks for it here.
package main

import (
	"fmt"
	"os"

	"pillion/app/settings"
)

func main() {
	if err := settings.Run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "pillion-settings:", err)
		os.Exit(1)
	}
}
