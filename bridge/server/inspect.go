package server

import (
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"

	"pillion/bridge/internal/hub"
	"pillion/internal/files"
)

// inspect finds which known data folders a browser has open. Windows keeps no such mark on disk.
func (s *Server) inspect() hub.Surroundings {
	var dirs []string
	if s.options.DataDirs != nil {
		dirs = s.options.DataDirs()
	}
	for _, profile := range s.hub.Settings.Get().Profiles {
		if profile.DataDir != "" {
			dirs = append(dirs, profile.DataDir)
		}
	}
	around := hub.Surroundings{Known: runtime.GOOS != "windows" && len(dirs) > 0}
	for _, dir := range dirs {
		// The browser's own lock is a link to "hostname-pid".
		owner, err := os.Readlink(filepath.Join(dir, "SingletonLock"))
		if err == nil && isAlive(owner) {
			around.Running = append(around.Running, dir)
		}
		around.Known = around.Known && !files.IsUnreadable(err)
	}
	return around
}

func isAlive(owner string) bool {
	pid, err := strconv.Atoi(owner[strings.LastIndex(owner, "-")+1:])
	if err != nil || pid <= 0 {
		return false
	}
	process, err := os.FindProcess(pid)
	if err != nil {
		return false
	}
	defer func() { _ = process.Release() }()
	return process.Signal(syscall.Signal(0)) == nil
}
