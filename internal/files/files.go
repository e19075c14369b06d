// Package files holds the file operations that need more care on Windows than the standard library gives them.
package files

import (
	"errors"
	"os"
	"runtime"
	"strings"
	"syscall"
	"time"
)

const (
	// busyFor outlasts a reader, a virus scanner or an indexer.
	busyFor   = 2 * time.Second
	retryStep = 20 * time.Millisecond

	accessDenied, sharingViolation syscall.Errno = 5, 32
)

// Rename moves a file over another. Windows refuses that while either is open, so there it tries again for a while.
func Rename(from, to string) error {
	return whileBusy(runtime.GOOS, func() error { return os.Rename(from, to) })
}

func whileBusy(system string, try func() error) error {
	for deadline := time.Now().Add(busyFor); ; time.Sleep(retryStep) {
		err := try()
		isBusy := system == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
		if !isBusy || time.Now().After(deadline) {
			return err
		}
	}
}

// IsUnreadable reports whether an error leaves it unknown what a path holds. macOS keeps programs out of a browser's folder.
func IsUnreadable(err error) bool {
	_, isOfPath := errors.AsType[*os.PathError](err)
	return isOfPath && !errors.Is(err, os.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR)
}

// usualForm turns the path that Windows gives for an open file into the one that people and programs write.
func usualForm(final string) string {
	if share, ok := strings.CutPrefix(final, `\\?\UNC\`); ok {
		return `\\` + share
	}
	if path, ok := strings.CutPrefix(final, `\\?\`); ok && strings.IndexByte(path, ':') == 1 {
		return path
	}
	return final
}
