package host

import (
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

func inspectParent() (executable, dataDir string) {
	// The block is an argument count, then the program's path, its arguments and its environment.
	block, err := unix.SysctlRaw("kern.procargs2", os.Getppid())
	if err != nil || len(block) < 4 {
		return "", ""
	}
	words := strings.Split(string(block[4:]), "\x00")
	return words[0], dataDirFlag(words)
}
