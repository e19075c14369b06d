package host

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// inspectParent goes by the files that the browser has open: it overwrites its own arguments,
// and names no folder when it uses its default one.
func inspectParent() (executable, dataDir string) {
	process := fmt.Sprintf("/proc/%d", os.Getppid())
	executable, _ = os.Readlink(process + "/exe") // Each is optional.
	open, _ := filepath.Glob(process + "/fd/*")
	for _, descriptor := range open {
		if path, err := os.Readlink(descriptor); err == nil {
			if profile, _, found := strings.Cut(path, "/Local Extension Settings/"); found {
				return executable, dataDirOf(profile)
			}
		}
	}
	commandLine, _ := os.ReadFile(process + "/cmdline")
	return executable, dataDirFlag(strings.Split(string(commandLine), "\x00"))
}

// dataDirOf allows for Opera, whose profile is the data folder itself.
func dataDirOf(profile string) string {
	if _, err := os.Lstat(filepath.Join(profile, "SingletonLock")); err == nil {
		return profile
	}
	return filepath.Dir(profile)
}
