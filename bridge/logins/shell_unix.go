//go:build !windows

package logins

import (
	"context"
	"os"
	"os/exec"
	"syscall"
)

func shell(ctx context.Context, command string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", command)
	// A tray that began at login lacks the folders that a terminal's profile adds.
	cmd.Env = append(os.Environ(), os.ExpandEnv("PATH=$PATH:/usr/local/bin:/opt/homebrew/bin:$HOME/.local/bin"))
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}
