// Package icons holds the application icon. `make icons` redraws it, and the tray's and the extension's.
package icons

import _ "embed"

// PNG is 512 pixels square.
//
//go:embed pillion.png
var PNG []byte
