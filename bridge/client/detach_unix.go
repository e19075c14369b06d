//go:build unix

package client

import (
	"os/exec"
	"syscall"
)

// startApart starts a program that stays when an MCP client ends the stub's process group.
func startApart(cmd *exec.Cmd) (*exec.Cmd, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd, cmd.Start()
}
