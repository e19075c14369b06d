//go:build unix

package upkeep

import (
	"os"
	"syscall"
)

// become keeps the process id, so that a service manager sees no exit.
func become(program string, args []string) error {
	return syscall.Exec(program, append([]string{program}, args...), os.Environ())
}
