package host

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"pillion/bridge/wire"
	"pillion/internal/files"
)

// describeParent reports the browser that started this host, as far as this system lets it be seen.
func describeParent() *wire.HostHello {
	executable, dataDir := inspectParent()
	// `pillion profile` names its folder to the browser, for systems that hide a parent's arguments.
	dataDir = cmp.Or(dataDir, os.Getenv("PILLION_PROFILE"))
	if resolved, err := files.Resolve(dataDir); err == nil && filepath.IsAbs(resolved) {
		return &wire.HostHello{Executable: executable, DataDir: resolved}
	}
	return &wire.HostHello{Executable: executable}
}

// dataDirFlag finds --user-data-dir among a browser's arguments.
func dataDirFlag(args []string) (dir string) {
	for _, arg := range args {
		if value, ok := strings.CutPrefix(arg, "--user-data-dir="); ok {
			dir = value
		}
	}
	return dir
}
